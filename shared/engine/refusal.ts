/** Something the app will not do, with the reason in a sentence that the GM reads. It changes nothing. */
export class Refusal extends Error {}

export function refuse(reason: string): never {
  throw new Refusal(reason)
}
