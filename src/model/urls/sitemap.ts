import { MessageError, messageError, msg } from "../../messages/index.ts";
import { toOctets, utf16Encoding } from "../../parser/index.ts";
import {
  LONGEST_URL,
  NotASitemap,
  type Reader,
  type SitemapEntry,
  type SitemapFlaw,
  xmlReader,
} from "./sitemap-xml.ts";
import { type Bytes, type DecodedText, limited } from "./streams.ts";

/** The limits of sitemaps.org for one file. Its size counts after decompression. */
export const MAX_URLS = 50_000;
const MAX_BYTES = 52_428_800;

export class SitemapTooLarge extends MessageError {
  constructor() {
    super(msg("sitemap.too-large"));
  }
}

export type Decode = (body: Bytes) => Promise<DecodedText>;

/**
 * Streams the entries of a sitemap, an index, a feed or a text list, in batches. Throws where it cannot read on.
 * `onFlaw` is called for each mistake that this reader tolerates and a search engine may not.
 */
export async function* readSitemap(
  body: Bytes,
  decode: Decode,
  onFlaw: (flaw: SitemapFlaw) => void = () => {},
): AsyncGenerator<SitemapEntry[]> {
  const { encoding, pieces } = await decode(
    limited(body, MAX_BYTES, () => {
      throw new SitemapTooLarge();
    }),
  );
  const entries: SitemapEntry[] = [];
  const onEntry = (entry: SitemapEntry): void => {
    if (encoding !== "utf-8" && (encoding.startsWith("utf-16") || /[^ -~]/.test(entry.url))) onFlaw("not-utf-8");
    entries.push(entry);
  };
  let reader: Reader | undefined;
  for await (const piece of pieces) {
    if (reader === undefined && piece.trim() === "") continue;
    // This throws inside the loop, because leaving the loop closes the stream.
    if (reader === undefined && piece.slice(0, 256).includes("\0")) throw messageError("sitemap.not-utf-8");
    reader ??= piece.trimStart().startsWith("<") ? xmlReader(onEntry, onFlaw) : textReader(onEntry);
    reader.write(piece);
    yield entries.splice(0);
  }
  if (reader === undefined) throw new NotASitemap(msg("sitemap.empty"));
  reader.end();
  yield entries;
}

export function startsAsMarkup(head: Uint8Array): boolean {
  const start = head.subarray(0, 1024);
  // An email puts a URL in angle brackets.
  return /^\s*<(?!https?:)/i.test(new TextDecoder(utf16Encoding(toOctets(start))).decode(start));
}

function textReader(onEntry: (entry: SitemapEntry) => void): Reader {
  let rest = "";
  const write = (text: string): void => {
    const lines = (rest + text).split(/[\r\n]/);
    rest = (lines.pop() as string).slice(0, LONGEST_URL);
    for (const line of lines) if (line.trim() !== "") onEntry({ kind: "page", url: line.trim() });
  };
  return { write, end: () => write("\n") };
}
