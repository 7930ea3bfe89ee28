import { z } from 'zod'

export const BODIES = ['person', 'beast', 'machine', 'vehicle'] as const
export type Body = (typeof BODIES)[number]

export const bodyField = z.enum(BODIES, 'A body is a person, a beast, a machine or a vehicle.')

/** Machines and vehicles do not panic, and are repaired instead of healed. */
export const isMechanical = (body: Body | undefined) => body === 'machine' || body === 'vehicle'

export const isVehicle = ({ sheet }: { sheet: { body: Body } }) => sheet.body === 'vehicle'

/** How a wound or a card records its bearer's body. A person's is left out. */
export const bodyTag = (body: Body): Body | undefined => (body === 'person' ? undefined : body)
