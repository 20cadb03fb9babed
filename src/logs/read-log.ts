import { detached } from "../core/collections.ts";
import { toText, UTF8_BOM } from "../core/octets.ts";
import { gunzipped } from "../fetch/gzip.ts";
import { messageError } from "../messages/errors.ts";
import { isUtf16 } from "../syntax/file-type.ts";
import type { Bytes } from "../urls/streams.ts";
import { combinedParser } from "./combined.ts";
import { parseJsonLine } from "./json-lines.ts";
import type { LoggedRequest } from "./request.ts";
import { w3cParser } from "./w3c.ts";

/** The lines that gave no request to judge. */
export interface Unread {
  count: number;
  /** How many of them are in a known format, but lack the User-Agent. */
  withoutAgent: number;
  example: { readonly line: number; readonly text: string } | undefined;
}

const LONGEST_LINE = 1 << 18;

/** Streams a log's requests in batches. The format is told line by line, so joined logs work too. */
export async function* readLog(stream: Bytes, unread: Unread): AsyncGenerator<LoggedRequest[]> {
  const combined = combinedParser();
  let columnar = combined;
  let number = 0;

  for await (const lines of linesOf(gunzipped(stream))) {
    const requests: LoggedRequest[] = [];
    for (const written of lines) {
      number++;
      const first = written.charCodeAt(0);
      const line = first > 0x20 && first < 0x7f ? written : written.replace(UTF8_BOM, "").trimStart();
      if (line === "") continue;
      if (line[0] === "#") {
        if (/^#fields:/i.test(line)) columnar = w3cParser(line);
        continue;
      }
      const request = line[0] === "{" ? parseJsonLine(line) : (columnar(line) ?? combined(line));
      if (request?.userAgent !== undefined) {
        requests.push(request);
        continue;
      }
      unread.count++;
      if (request) unread.withoutAgent++;
      unread.example ??= { line: number, text: detached(toText(line.slice(0, 300))) };
    }
    yield requests;
  }
}

/** As octets, which is the fastest way to text and loses no byte of a URL. */
async function* linesOf(stream: Bytes): AsyncGenerator<string[]> {
  let rest: string | undefined;
  for await (const chunk of stream) {
    const text = Buffer.from(chunk.buffer, chunk.byteOffset, chunk.length).toString("latin1");
    if (rest === undefined && isUtf16(text)) throw messageError("log.utf-16");
    const skipsLf = rest === "\r" && text.startsWith("\n");
    const lines = text.includes("\r")
      ? text.slice(Number(skipsLf)).split(/\r\n?|\n/)
      : text.slice(Number(skipsLf)).split("\n");
    // A lone CR is only a note that the last chunk ended in one.
    if (rest !== undefined && rest !== "\r") lines[0] = rest + lines[0];
    rest = (lines.pop() as string).slice(0, LONGEST_LINE) || (text.endsWith("\r") ? "\r" : "");
    yield lines;
  }
  if (rest && rest !== "\r") yield [rest];
}
