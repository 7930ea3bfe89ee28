import { z } from 'zod'
import type { Id } from '../records'
import { parseOrRefuse } from '../records/fields'
import { refuse } from '../refusal'
import { APP_ROLLS, NeedsPeople, PEOPLE_ROLL, type Ask } from './question'
import {
  throwDice,
  type CardRequest,
  type DecisionKind,
  type Key,
  type Rolled,
  type RollRequest,
  type Table,
} from './table'

/** Every roll, card, answer and override of one command. With it, the command runs the same way again. */
export type InputLog = Record<Key, unknown>

export interface Chance {
  die(request: RollRequest): number
  card(request: CardRequest): string
}

/** Says which rolls and flips are made with real dice and cards. */
export interface WhoRolls {
  roll(request: RollRequest): boolean
  flip(): boolean
}

const rolledSchema = z.union(
  [
    z.object({ faces: z.array(z.number().int().min(1)).max(1_000) }),
    z.object({ total: z.number().int(), ticks: z.array(z.string()).default([]) }),
  ],
  { error: 'A roll is a whole total, or the faces of its dice.' },
)

/** Hands out the keys of one run of a command. */
function keyMaker(): Table['key'] {
  const counts = new Map<string, number>()
  return (who, purpose) => {
    const stem = `${who}:${purpose}`
    const count = counts.get(stem) ?? 0
    counts.set(stem, count + 1)
    return `${stem}:${count}`
  }
}

/** Plays from the input log while it can, and records on it whatever it has to roll. */
export class RealTable implements Table {
  readonly key = keyMaker()
  private readonly played = new Set<Key>()

  constructor(
    private readonly inputLog: InputLog,
    private readonly chance: Chance,
    private readonly whoRolls: WhoRolls,
  ) {}

  roll(key: Key, request: RollRequest): Rolled {
    const logged = this.inputLog[key]
    const unrolled = logged === undefined || logged === APP_ROLLS || logged === PEOPLE_ROLL
    const earlier = unrolled ? null : parseOrRefuse(rolledSchema, logged)
    if (earlier && 'total' in earlier) return earlier

    const known = earlier?.faces ?? []
    const die = () => {
      const byHand = logged === PEOPLE_ROLL || (logged !== APP_ROLLS && this.whoRolls.roll(request))
      if (!byHand) return this.chance.die(request)
      const { who, purpose, dice, sides, explodes = false, brief } = request
      throw new NeedsPeople([
        { kind: 'roll', key, who, purpose, dice, sides, explodes, known, brief: brief?.() ?? null },
      ])
    }
    const faces = throwDice(request, die, known)
    // Dice that an amendment set aside stay on the input log, so that amending back does not roll them anew.
    this.inputLog[key] = { faces: [...faces, ...known.slice(faces.length)] }
    return { faces }
  }

  card(key: Key, request: CardRequest): string {
    const logged = this.inputLog[key]
    this.played.add(key)
    if (logged !== undefined && logged !== APP_ROLLS) {
      return request.deck.find((card) => card === logged) ?? refuse('That is not a card of this deck.')
    }
    if (logged === undefined && this.whoRolls.flip()) {
      throw new NeedsPeople([{ kind: 'card', key, who: request.who, purpose: request.purpose }])
    }
    // A card that a later part of this command has already drawn is not in the pile either.
    const spokenFor = Object.entries(this.inputLog).flatMap(([other, value]) => (this.played.has(other) ? [] : [value]))
    const free = request.from.filter((card) => !spokenFor.includes(card))
    const card = this.chance.card({ ...request, from: free.length ? free : request.from })
    this.inputLog[key] = card
    return card
  }

  decide<Detail, Answer>(key: Key, kind: DecisionKind<Detail, Answer>, who: Id, detail: Detail): Answer {
    const answer = this.override(key, kind.answer)
    if (answer === undefined) throw new NeedsPeople([{ kind: 'decision', key, who, type: kind.type, detail }])
    return answer
  }

  override<T>(key: Key, schema: z.ZodType<T>): T | undefined {
    return this.inputLog[key] === undefined ? undefined : parseOrRefuse(schema, this.inputLog[key])
  }

  recall(key: Key, now: unknown): unknown {
    return (this.inputLog[key] ??= now)
  }

  together<T>(items: readonly T[], act: (item: T) => void): void {
    const asks: Ask[] = []
    for (const item of items) {
      try {
        act(item)
      } catch (stop) {
        if (!(stop instanceof NeedsPeople)) throw stop
        asks.push(...stop.asks)
      }
    }
    if (asks.length) throw new NeedsPeople(asks)
  }
}
