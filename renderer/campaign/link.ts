/** What the Electron preload exposes. */
interface Bridge {
  send(text: string): void
  subscribe(listener: (text: string) => void): void
}

declare global {
  interface Window {
    tourniquet?: Bridge
  }
}

export interface LinkListener {
  receive(text: string): void
  lost(): void
}

const RETRY_MS = 500

/** Connects this page to the main process, over Electron's bridge or a WebSocket, and gives the way to send. */
export function openLink(listener: LinkListener): (text: string) => boolean {
  const bridge = window.tourniquet
  if (bridge) {
    bridge.subscribe(listener.receive)
    return (text) => {
      bridge.send(text)
      return true
    }
  }

  let socket: WebSocket
  function connect() {
    socket = new WebSocket(`ws://${location.host}/?token=${encodeURIComponent(location.hash.slice(1))}`)
    socket.onmessage = ({ data }) => listener.receive(data)
    socket.onclose = () => {
      listener.lost()
      setTimeout(connect, RETRY_MS)
    }
  }
  connect()
  return (text) => {
    if (socket.readyState !== WebSocket.OPEN) return false
    socket.send(text)
    return true
  }
}
