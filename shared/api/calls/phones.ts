import { z } from 'zod'
import { text } from '../../engine/records/fields'
import { call } from '../call'

export interface Network {
  name: string
  address: string
}

/** A device that has asked to join, whether or not the GM has accepted it yet. */
export interface Phone {
  id: number
  player: string
  /** The character's name, or "The player display". */
  wanted: string
  code: string
  address: string
  accepted: boolean
  connected: boolean
  /** Accepting it drops the phone that has this character now. */
  replaces: boolean
}

export interface PhonesStatus {
  /** Null while Phones is off. */
  listening: { address: string; url: string } | null
  phones: Phone[]
}

export const readPhones = call<PhonesStatus>()('readPhones', z.object({}))

/** The likeliest to be the table's comes first. */
export const listNetworks = call<Network[]>()('listNetworks', z.object({}))

/** Listens on one of the networks' addresses, or with null stops. Either way, every earlier token is void. */
export const switchPhones = call()('switchPhones', z.object({ address: text('An address').nullable() }))

export const acceptPhone = call()('acceptPhone', z.object({ id: z.number().int() }))

/** With null, drops them all. */
export const dropPhone = call()('dropPhone', z.object({ id: z.number().int().nullable() }))
