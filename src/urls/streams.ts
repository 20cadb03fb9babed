import { joinBytes } from "../core/octets.ts";
export type Bytes = AsyncIterable<Uint8Array>;

/** The first bytes of a stream, at least `size` of them if it has that many, and the whole of it again. */
export async function peek(stream: Bytes, size: number): Promise<{ head: Uint8Array; whole: Bytes }> {
  const iterator = stream[Symbol.asyncIterator]();
  const chunks: Uint8Array[] = [];
  for (let length = 0; length < size; ) {
    const { done, value } = await iterator.next();
    if (done) break;
    chunks.push(value);
    length += value.length;
  }
  const head = joinBytes(chunks);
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
