import zlib from 'node:zlib'

/** Room for all of most undo steps, and too large to come from Node's shared pool of small buffers. */
const chunkSize = Math.max(2 ** 16, Buffer.poolSize)

/** zlib's buffer would otherwise stay until a full collection, at some 15 MB for a thousand steps. */
function copiedOut<T>(output: Buffer<ArrayBuffer>, copy: (output: Buffer) => T): T {
  const kept = copy(output)
  output.buffer.transfer(0)
  return kept
}

export const deflated = (text: string) =>
  copiedOut(zlib.deflateSync(text, { level: 3, chunkSize }), (output) => new Uint8Array(output))

export const inflated = (data: Buffer) => copiedOut(zlib.inflateSync(data, { chunkSize }), String)
