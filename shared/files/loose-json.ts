import { z } from 'zod'
import { wholeIn } from './cells'

// Other tools save whatever their forms held: a number as text, or null for an empty box.

const isEmpty = (value: unknown) => (value ?? '') === '' || (typeof value === 'string' && !value.trim())

const asNumber = (value: unknown) => (typeof value === 'string' ? (wholeIn(value) ?? value) : value)

export const looseNumber = z.preprocess(
  (value) => (isEmpty(value) ? null : asNumber(value)),
  z.number().nullable().default(null),
)

export const numberOr = (usual: number) => looseNumber.transform((value) => value ?? usual)

export const looseText = z
  .union([z.string(), z.number()])
  .nullish()
  .transform((value) =>
    String(value ?? '')
      .replaceAll('\u00A0', ' ')
      .trim(),
  )

export const looseTick = z
  .union([z.boolean(), z.stringbool()])
  .nullish()
  .transform((value) => value ?? false)

export const looseList = <T extends z.ZodType>(item: T) =>
  z
    .array(item)
    .nullish()
    .transform((list) => list ?? [])

/** Only the fields that hold something, so that an empty box in a file never wipes out what the GM has written. */
export const filled = (fields: Record<string, unknown>) =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== ''))

export const lines = (...parts: (string | false)[]) => parts.filter(Boolean).join('\n')

export const labelled = (label: string, value: string) => value && `${label}: ${value}`
