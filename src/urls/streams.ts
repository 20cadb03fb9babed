import { pipeline } from "node:stream";
import { createGunzip } from "node:zlib";

export type Bytes = AsyncIterable<Uint8Array>;

/** The first bytes of a stream, at least `size` of them if it has that many, and the whole of it again. */
export async function peek(stream: Bytes, size: number): Promise<{ head: Buffer; whole: Bytes }> {
  const iterator = stream[Symbol.asyncIterator]();
  let head = Buffer.alloc(0);
  while (head.length < size) {
    const { done, value } = await iterator.next();
    if (done) break;
    head = Buffer.concat([head, value]);
  }
  async function* whole(): Bytes {
    try {
      yield head;
      yield* { [Symbol.asyncIterator]: () => iterator };
    } finally {
      await iterator.return?.();
    }
  }
  return { head, whole: whole() };
}

/** Goes by the first two bytes, since names and content types are often wrong about gzip. */
export async function* gunzipped(stream: Bytes): Bytes {
  const { head, whole } = await peek(stream, 2);
  // Errors reach the reader through the last stream, which the pipeline destroys.
  yield* head[0] === 0x1f && head[1] === 0x8b ? pipeline(whole, createGunzip({ chunkSize: 1 << 16 }), () => {}) : whole;
}
