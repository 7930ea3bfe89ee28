import { z } from 'zod'
import { Refusal } from '../refusal'
import { typedWhole } from '../text/typed-text'
import { LIMITS } from './limits'

// Compiled parsers need `eval`, which the pages' content security policy forbids.
z.config({ jitless: true })

// Not `toLocaleString`: these run as the app starts, and its first call loads locale data for 20 ms.
export const withCommas = (n: number) => String(n).replace(/\B(?=(\d{3})+$)/g, ',')

export const idField = z.number().int().positive()

/** Hundreds of these are made as the app starts, and each chained method would copy the schema. */
export function whole(what: string, least: number, most: number) {
  const error = `${what} must be a whole number from ${withCommas(least)} to ${withCommas(most)}.`
  return z.int({ error }).check(z.gte(least, error), z.lte(most, error))
}

export function text(what: string, most: number = LIMITS.name) {
  return z
    .string({ error: `${what} must be text.` })
    .max(most, `${what} can be at most ${withCommas(most)} characters long.`)
}

export const nameField = (what = 'A name') => text(what).trim().min(1, `${what} is needed.`)

export function listOf<T extends z.ZodType>(what: string, item: T, most: number = LIMITS.list) {
  return z.array(item).max(most, `There can be at most ${withCommas(most)} ${what}.`)
}

/** Some characters, each once. */
export const whoField = listOf('characters at once', idField, LIMITS.combatants).transform((ids) => [...new Set(ids)])

/** Our own messages are whole sentences; the library's need the place that they speak of. */
export function firstProblem(error: z.ZodError): string {
  const [issue] = error.issues
  if (!issue) return 'That could not be read.'
  if (issue.message.endsWith('.')) return issue.message
  return `${issue.path.length ? `"${issue.path.join('.')}"` : 'That'} could not be read. ${issue.message}.`
}

export function parseOrRefuse<T>(schema: z.ZodType<T>, input: unknown): T {
  const parsed = schema.safeParse(input)
  if (!parsed.success) throw new Refusal(firstProblem(parsed.error))
  return parsed.data
}

/** Reads a whole number that someone has typed, or refuses with its range. */
export const readWhole = (typed: string, what: string, least: number, most: number): number =>
  parseOrRefuse(whole(what, least, most), typedWhole(typed))
