import { TokenBucket } from 'limiter'

/** Far above what a table needs. Past any of them, a phone is refused at once. */
export const PHONE_LIMITS = {
  messageBytes: 2_048,
  /** What may be waiting to go out to a phone that has stopped reading. */
  unsentBytes: 2 ** 20,
  connections: 256,
  connectionsPerAddress: 96,
  /** Open pages that have no token. Those that have one are let in regardless. */
  visitors: 32,
  visitorsPerAddress: 10,
  pagesPerToken: 3,
  waiting: 12,
  waitingPerAddress: 3,
  accepted: 24,
} as const

/** So many at once, and after that so many a second. */
const RATES = {
  /** Connections and requests, from one address and from all. */
  address: { burst: 400, perSecond: 40 },
  network: { burst: 1_600, perSecond: 160 },
  /** On one connection. */
  messages: { burst: 30, perSecond: 5 },
  /** Under one token. Each is a write to the campaign. */
  acts: { burst: 20, perSecond: 2 },
  /** Requests to join, from everyone. Each is put in front of the GM. */
  asks: { burst: 40, perSecond: 0.5 },
} as const

export function bucketFor(what: keyof typeof RATES, parentBucket?: TokenBucket): TokenBucket {
  const { burst, perSecond } = RATES[what]
  const bucket = new TokenBucket({ bucketSize: burst, tokensPerInterval: perSecond, interval: 'second', parentBucket })
  bucket.content = burst
  return bucket
}
