/** JSON text, in either direction. */
export const MESSAGE = 'tourniquet:message'

/** A page has loaded, and is ready to be sent everything. */
export const LISTENING = 'tourniquet:listening'
