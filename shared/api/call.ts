import type { z } from 'zod'

/** Something that a page can ask of the main process. Both transports and the page's client derive from these. */
export interface Call<Input extends z.ZodType = z.ZodType, Result = unknown> {
  name: string
  input: Input
  /** Never set: it carries the result's type. */
  result?: Result
}

/** `call<Result>()('name', schema)` */
export const call =
  <Result = null>() =>
  <Input extends z.ZodType>(name: string, input: Input): Call<Input, Result> => ({ name, input })

export type Reply<T = unknown> = { ok: true; value: T } | { ok: false; error: string }
