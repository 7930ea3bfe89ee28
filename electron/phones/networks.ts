import os from 'node:os'
import type { Network } from '@shared/api/calls/phones'

const PRIVATE = /^(10\.|192\.168\.|172\.(1[6-9]|2\d|3[01])\.)/
const VIRTUAL = /docker|^br-|veth|virbr|vmnet|vmware|vbox|virtualbox|wsl|^u?tun|^tap|^wg|tailscale|^zt|vpn/i

const unlikeliness = ({ name, address }: Network) => 2 * Number(VIRTUAL.test(name)) + Number(!PRIVATE.test(address))

/** This computer's IPv4 networks, with a home router's before a VPN's or a virtual machine's. */
export const networksIn = (interfaces: ReturnType<typeof os.networkInterfaces>): Network[] =>
  Object.entries(interfaces)
    .flatMap(([name, addresses = []]) =>
      addresses.flatMap(({ family, internal, address }) => (family === 'IPv4' && !internal ? { name, address } : [])),
    )
    .sort((a, b) => unlikeliness(a) - unlikeliness(b))

const USUAL_PORT = 8642

/** `TOURNIQUET_PHONES` is an address, or an address and a port, to offer in place of the computer's own. */
function given() {
  const [address, port] = process.env.TOURNIQUET_PHONES?.split(':') ?? []
  return { address, port: port ? Number(port) : USUAL_PORT }
}

export function networks(): Network[] {
  const { address } = given()
  return address ? [{ name: 'TOURNIQUET_PHONES', address }] : networksIn(os.networkInterfaces())
}

export const usualPort = () => given().port
