import { pipeline } from "node:stream";
import { createGunzip } from "node:zlib";
import type { Bytes } from "../urls/streams.ts";
import { peek } from "../urls/streams.ts";

/** Goes by the first two bytes, since names and content types are often wrong about gzip. */
export async function* gunzipped(stream: Bytes): Bytes {
  const { head, whole } = await peek(stream, 2);
  // Errors reach the reader through the last stream, which the pipeline destroys.
  yield* head[0] === 0x1f && head[1] === 0x8b ? pipeline(whole, createGunzip({ chunkSize: 1 << 16 }), () => {}) : whole;
}
