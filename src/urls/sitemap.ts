import { MessageError, messageError } from "../messages/errors.ts";
import { msg } from "../messages/message.ts";
import { markupParser } from "./markup.ts";
import { type Bytes, peek } from "./streams.ts";

/** The limits of sitemaps.org for one file. Its size counts after decompression. */
export const MOST_URLS = 50_000;
const MOST_BYTES = 52_428_800;
const LONGEST_URL = 8192;

export interface SitemapEntry {
  /** An index lists sitemaps. */
  readonly kind: "page" | "sitemap";
  /** As it is written. */
  readonly url: string;
}

export class NotASitemap extends MessageError {}

export class SitemapTooLarge extends MessageError {
  constructor() {
    super(msg("sitemap.too-large"));
  }
}

/** Streams the entries of a sitemap, an index, a feed or a text list, in batches. Throws where it cannot read on. */
export async function* readSitemap(body: Bytes): AsyncGenerator<SitemapEntry[]> {
  const { head, whole } = await peek(body, 256);
  if (head.length === 0) throw new NotASitemap(msg("sitemap.empty"));
  const entries: SitemapEntry[] = [];
  const handler: Handler = {
    onPage: (url) => entries.push({ kind: "page", url }),
    onSitemap: (url) => entries.push({ kind: "sitemap", url }),
  };
  const reader = startsAsMarkup(head) ? xmlReader(handler) : textReader(handler);
  const decoder = new TextDecoder();
  let size = 0;
  for await (const chunk of whole) {
    // Inside the loop, since leaving it is what closes the stream.
    if (head.subarray(0, 256).includes(0)) throw messageError("sitemap.not-utf-8");
    size += chunk.length;
    if (size > MOST_BYTES) throw new SitemapTooLarge();
    reader.write(decoder.decode(chunk, { stream: true }));
    yield entries.splice(0);
  }
  reader.end();
  yield entries;
}

export function startsAsMarkup(head: Uint8Array): boolean {
  return new TextDecoder().decode(head.subarray(0, 1024)).trimStart().startsWith("<");
}

interface Handler {
  onPage(url: string): void;
  onSitemap(url: string): void;
}

interface Reader {
  write(text: string): void;
  end(): void;
}

function xmlReader({ onPage, onSitemap }: Handler): Reader {
  const open: string[] = [];
  const localName = (tag: string): string => tag.slice(tag.indexOf(":") + 1).toLowerCase();
  let text = "";
  const parser = markupParser(
    {
      onopentag(tag, { href, rel = "alternate" }) {
        const name = localName(tag);
        if (open.length === 0 && !["urlset", "sitemapindex", "rss", "feed", "rdf"].includes(name))
          throw new NotASitemap(name === "html" ? msg("sitemap.html") : msg("sitemap.other"));
        if (name === "link" && open.at(-1) === "entry" && href && rel === "alternate") onPage(href);
        open.push(name);
        text = "";
      },
      ontext(piece) {
        if (text.length <= LONGEST_URL) text += piece;
      },
      onclosetag(_, isImplied) {
        // An image or a video has a <loc> too, under another parent.
        const place = `${open.at(-2)} ${open.pop()}`;
        if (isImplied) return;
        if (place === "url loc" || place === "item link") onPage(text.trim());
        else if (place === "sitemap loc") onSitemap(text.trim());
      },
    },
    true,
  );
  return {
    write: (piece) => parser.write(piece),
    end() {
      if (open.length > 0) throw messageError("sitemap.cut-short");
      parser.end();
    },
  };
}

function textReader({ onPage }: Handler): Reader {
  let rest = "";
  const write = (text: string): void => {
    const lines = (rest + text).split(/[\r\n]/);
    rest = (lines.pop() as string).slice(0, LONGEST_URL);
    for (const line of lines) if (line.trim() !== "") onPage(line.trim());
  };
  return { write, end: () => write("\n") };
}
