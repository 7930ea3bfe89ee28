import { z } from 'zod'
import { draftSchema } from '../engine/characters'
import { parseOrRefuse } from '../engine/records/fields'
import { refuse } from '../engine/refusal'
import { checkCount, unreadable, wrongGame, type Contents, type Destination } from './reading'

/** What our JSON says of itself. The version rises when an older app could no longer read it. */
export const OWN_FORMAT = { format: 'tourniquet', version: 1 } as const

export const isOwnJson = (json: unknown) => z.object({ format: z.literal(OWN_FORMAT.format) }).safeParse(json).success

export const ownSchema = z.object({
  version: z.number().max(OWN_FORMAT.version, 'A newer Tourniquet wrote this. Update the app to import it.'),
  campaign: z.object({ uuid: z.string().max(100), rules: z.string(), minute: z.number().int() }),
  characters: z.array(z.unknown()),
  library: z.array(z.unknown()).default([]),
})

const identitySchema = z.object({ id: z.number().optional(), name: z.string(), kind: z.unknown().optional() })

export const ownOrigin = (campaign: string, id: number | string) => `campaign:${campaign}:${id}`

/** The roster in our JSON, or in another campaign's file. Creatures that were made for one fight stay behind. */
export function readOwnCharacters(json: unknown, into: Destination): Contents {
  const { rules, files } = into
  const { campaign, characters, library } = parseOrRefuse(ownSchema, json)
  if (campaign.rules !== rules.id) {
    const theirs = into.others.find((other) => other.rules.id === campaign.rules)
    wrongGame(theirs?.rules.name ?? refuse('This is for a game that Tourniquet does not know.'), into)
  }

  const onOurClock = (minute: number | null) => (minute === null ? null : minute + into.minute - campaign.minute)
  const arrivals: Contents['arrivals'] = []
  characters.forEach((record, i) => {
    const found = identitySchema.safeParse(record).data
    if (found?.kind === 'extra') return
    checkCount(arrivals.length + 1)
    if (!found) return void arrivals.push(unreadable('', 'It is not a character with a name.', `entry ${i + 1}`))
    arrivals.push({
      name: found.name,
      origin: ownOrigin(campaign.uuid, found.id ?? found.name),
      read() {
        const { state, id, origin, ...draft } = parseOrRefuse(z.looseObject({}), record)
        return parseOrRefuse(draftSchema, draft)
      },
      state() {
        const { state } = parseOrRefuse(draftSchema, record)
        if (!state) return {}
        const there = parseOrRefuse(rules.state, state)
        return { ...there, ...files.transplant(there, onOurClock) }
      },
    })
  })
  return {
    arrivals,
    notes: library.length ? ['It also has a library. Bring that in from the Roster’s Library tab.'] : [],
  }
}
