export const quantile = (samples, q) =>
  samples.toSorted((a, b) => a - b)[Math.min(samples.length - 1, Math.floor(q * samples.length))]

export const spread = (samples) => ({ ms: quantile(samples, 0.5), p95: quantile(samples, 0.95) })

export async function timed(work) {
  const start = performance.now()
  await work()
  return performance.now() - start
}
