import { pipeline, type Readable, type Transform } from "node:stream";
import { createBrotliDecompress, createUnzip } from "node:zlib";
import { request } from "undici";
import { readHead, toText } from "../core/octets.ts";
import { withDeadline } from "./abortable.ts";
import { isHttp, REDIRECT_STATUSES, type Transport } from "./transport.ts";

/** RFC 9309 section 2.3.1.2. */
const MOST_REDIRECTS = 5;

/** What is needed to ask whether a stored copy is still good. */
export interface Validators {
  readonly url: string;
  readonly etag?: string | undefined;
  readonly lastModified?: string | undefined;
}

export interface Download {
  /** Still a redirect's, if there were too many or it led nowhere. */
  readonly status: number;
  /** Every URL that was asked for, in order. The last gave the status. */
  readonly urls: readonly string[];
  readonly headers: Readonly<Record<string, string | undefined>>;
  /** Read only after a 2xx, and only to just past the size limit. */
  readonly body: Uint8Array;
}

/**
 * RFC 9309 section 2.3.1. `found`: obey the body. `unavailable`: there are no rules.
 * `unreachable`: fetch nothing. A 429 asks for less traffic, so it does not open the site.
 */
export function meaningOf(status: number): "found" | "unavailable" | "unreachable" {
  if (status >= 200 && status < 300) return "found";
  return status >= 300 && status < 500 && status !== 429 && status !== 304 ? "unavailable" : "unreachable";
}

/** Fetches a robots.txt. Rejects on a network fault, a body cut short, a private address, or when the time is up. */
export function download(transport: Transport, start: URL, timeout: number, known?: Validators): Promise<Download> {
  return withDeadline(timeout, async (signal) => {
    const urls: string[] = [];
    for (let url = start; ; ) {
      urls.push(url.href);
      const conditions =
        known?.url === url.href ? { "if-none-match": known.etag, "if-modified-since": known.lastModified } : {};
      const response = await request(url, {
        dispatcher: await transport.dispatcherFor(url),
        headers: {
          "user-agent": transport.userAgent,
          accept: "text/plain, */*;q=0.8",
          "accept-encoding": "gzip, br",
          ...conditions,
        },
        signal,
      });
      const { statusCode: status, body } = response;
      const headers = Object.fromEntries(
        Object.entries(response.headers).map(([name, value]) => [name, [value].flat().join(", ")]),
      );
      if (meaningOf(status) === "found")
        return { status, urls, headers, body: await readDecoded(body, headers["content-encoding"]) };

      body.on("error", () => {}).destroy();
      const location = REDIRECT_STATUSES.includes(status) ? headers.location : undefined;
      if (location === undefined || urls.length > MOST_REDIRECTS)
        return { status, urls, headers, body: new Uint8Array() };
      url = redirectTarget(location, url);
    }
  });
}

/** Header values arrive as octets. Credentials in a redirect's target are a stranger's, and are dropped. */
export function redirectTarget(location: string, from: URL): URL {
  const text = /[^\0-\xFF]/.test(location) ? location : toText(location);
  const url = URL.canParse(text, from.href) ? new URL(text, from) : undefined;
  if (!url || !isHttp(url)) throw new Error(`${from.href} redirects to something that is no web address`);
  url.username = "";
  url.password = "";
  return url;
}

const DECODERS: Readonly<Record<string, () => Transform>> = {
  gzip: createUnzip,
  "x-gzip": createUnzip,
  deflate: createUnzip,
  br: createBrotliDecompress,
};

/** `fetch` is not used here, because it takes a compressed body that ends early for a whole one. */
async function readDecoded(body: Readable, contentEncoding = ""): Promise<Uint8Array> {
  let stream = body;
  for (const coding of contentEncoding.toLowerCase().split(/[ ,]+/).reverse().slice(0, 3)) {
    const decoder = Object.hasOwn(DECODERS, coding) ? DECODERS[coding] : undefined;
    // Servers also send nonsense here, such as "utf-8", with a plain body.
    if (decoder) stream = pipeline(stream, decoder(), () => {});
    else if (coding === "zstd" || coding === "compress")
      throw new Error(`the body is in ${coding}, which was not asked for`);
  }
  return readHead(stream);
}
