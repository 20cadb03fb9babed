import { pipeline, type Readable, type Transform } from "node:stream";
import { createBrotliDecompress, createUnzip } from "node:zlib";
import { request } from "undici";
import { readHead } from "../core/octets.ts";
import { withDeadline } from "./abortable.ts";
import { REDIRECT_STATUSES, redirectTarget, rootCause, type Transport } from "./transport.ts";

/** RFC 9309 section 2.3.1.2. */
export const MOST_REDIRECTS = 5;
const ACCEPT = { accept: "text/plain, */*;q=0.8", "accept-encoding": "gzip, br" };

/** What is needed to ask whether a stored copy is still good. */
export interface Validators {
  readonly url: string;
  readonly etag?: string | undefined;
  readonly lastModified?: string | undefined;
}

interface Attempt {
  /** When it ended, in milliseconds since 1970. */
  readonly time: number;
  /** Every URL that was asked for, in order: the first, and then each redirect's target. */
  readonly urls: readonly string[];
}

export interface Answer extends Attempt {
  /** Still a redirect's, if there were too many or it led nowhere. */
  readonly status: number;
  readonly headers: Readonly<Record<string, string | undefined>>;
  /** Read only after a 2xx, and only to just past the size limit. */
  readonly bytes: Uint8Array;
  readonly error?: undefined;
}

/** A network fault, a body cut short, a private address, or no answer in time. */
export interface NoAnswer extends Attempt {
  readonly error: Error;
}

/** What one fetch of a robots.txt gave. `classify` says what that means. */
export type Snapshot = Answer | NoAnswer;

export interface SnapshotOptions {
  /** Milliseconds for all of it, redirects and body included. */
  readonly timeout?: number;
  readonly known?: Validators | undefined;
}

/** Fetches a robots.txt as RFC 9309 section 2.3 says. Never rejects. */
export async function takeSnapshot(
  transport: Transport,
  start: URL,
  { timeout = 20_000, known }: SnapshotOptions = {},
): Promise<Snapshot> {
  const urls: string[] = [];
  const fetchFrom = async (url: URL, signal: AbortSignal): Promise<Omit<Answer, keyof Attempt>> => {
    urls.push(url.href);
    const conditions =
      known?.url === url.href ? { "if-none-match": known.etag, "if-modified-since": known.lastModified } : {};
    const response = await request(url, {
      dispatcher: await transport.dispatcherFor(url),
      headers: { "user-agent": transport.userAgent, ...ACCEPT, ...conditions },
      signal,
    });
    const { statusCode: status, body } = response;
    const headers = Object.fromEntries(
      Object.entries(response.headers).map(([name, value]) => [name, [value].flat().join(", ")]),
    );
    if (status >= 200 && status < 300)
      return { status, headers, bytes: await readDecoded(body, headers["content-encoding"]) };

    body.on("error", () => {}).destroy();
    const location = REDIRECT_STATUSES.includes(status) ? headers.location : undefined;
    if (location === undefined || urls.length > MOST_REDIRECTS) return { status, headers, bytes: new Uint8Array() };
    return fetchFrom(redirectTarget(location, url), signal);
  };
  const outcome = await withDeadline(timeout, (signal) => fetchFrom(start, signal)).catch((error) => ({
    error: rootCause(error),
  }));
  return { time: Date.now(), urls, ...outcome };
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
