/** A link holds the file's bytes in its fragment, which a browser never sends to a server. */
import { toBytes, toOctets } from "../src/parser/index.ts";
import { LARGEST_FILE } from "./document/document.ts";

const PREFIX = "#text=";

export async function linkTo(octets: string): Promise<string> {
  const packed = new Uint8Array(
    await new Response(
      new Blob([toBytes(octets) as BlobPart]).stream().pipeThrough(new CompressionStream("deflate")),
    ).arrayBuffer(),
  );
  const base64 = btoa(toOctets(packed));
  // The query is left out, because it holds the sender's language.
  return (
    location.origin + location.pathname + PREFIX + base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")
  );
}

export const isLink = (hash: string): boolean => hash.startsWith(PREFIX);

/** Rejects for a link that is cut short, or that unpacks to something huge. */
export async function octetsInLink(hash: string): Promise<string> {
  const packed = toBytes(atob(hash.slice(PREFIX.length).replaceAll("-", "+").replaceAll("_", "/"))) as BlobPart;
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      size += chunk.length;
      if (size > LARGEST_FILE) throw new Error("too large");
      controller.enqueue(chunk);
    },
  });
  const unpacked = new Blob([packed]).stream().pipeThrough(new DecompressionStream("deflate")).pipeThrough(limit);
  return toOctets(new Uint8Array(await new Response(unpacked).arrayBuffer()));
}
