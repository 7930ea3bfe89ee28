import type { z } from 'zod'
import type { Call } from '@shared/api/call'
import type { Host } from './host'
import type { Service } from './service'

/** A result that a job has already made into JSON, since a large one would hold up the main thread. */
export class JsonText {
  constructor(readonly text: string) {}
}

export interface Handler<Input extends z.ZodType = z.ZodType, Result = unknown> {
  call: Call<Input, Result>
  answer(service: Service, input: z.output<Input>, host: Host): Result | Promise<Result | JsonText>
}

/** Each file in handlers/ exports a list of these as `handlers`. */
export const handle = <Input extends z.ZodType, Result>(
  call: Call<Input, Result>,
  answer: Handler<Input, NoInfer<Result>>['answer'],
): Handler<Input, Result> => ({ call, answer })
