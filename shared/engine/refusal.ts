/** Something the app will not do, with the reason in a sentence that the GM reads. It changes nothing. */
export class Refusal extends Error {}

export function refuse(reason: string): never {
  throw new Refusal(reason)
}

/** What `attempt` gives, or the refusal that stopped it. Any other error is thrown on. */
export function orRefusal<T>(attempt: () => T): T | Refusal {
  try {
    return attempt()
  } catch (problem) {
    if (problem instanceof Refusal) return problem
    throw problem
  }
}
