import { createReadStream } from "node:fs";
import { pipeline } from "node:stream";
import { parse } from "csv-parse";
import { toOctets, utf16Encoding } from "../core/octets.ts";
import { isUsableUrl } from "../core/url.ts";
import { counted, shortened } from "../messages/phrases.ts";
import { isUtf16 } from "../syntax/file-type.ts";
import { peek } from "../urls/streams.ts";
import { fileError, reportFailure } from "./outcome.ts";
import { notice } from "./output.ts";
import { STDIN } from "./sources.ts";
import { CSV_OPTIONS, detectLayout } from "./url-layout.ts";

const HEAD_SIZE = 1 << 16;
const MOST_BAD_ROWS_SHOWN = 5;

/** Streams the URLs of a list or a CSV export. A row that holds none is reported, and the rest are still read. */
export async function* readUrls(path: string, column: string | undefined): AsyncGenerator<string> {
  const name = path === STDIN ? "<stdin>" : path;
  let badRows = 0;
  try {
    const { head, whole } = await peek(path === STDIN ? process.stdin : createReadStream(path), HEAD_SIZE);
    const start = toOctets(head.subarray(0, 16));
    // The CSV parser reads the kind of UTF-16 that Windows writes.
    if (isUtf16(start) && utf16Encoding(start) !== "utf-16le") throw new Error("it is UTF-16. Save it as UTF-8");
    if (/^(?:PK\x03\x04|\xD0\xCF\x11\xE0|\x1F\x8B)/.test(start))
      throw new Error("it is a spreadsheet or an archive. Export it as CSV");
    const layout = detectLayout(head, /\.[ct]sv$/i.test(path), column);
    if (layout.remark) notice(`note: ${name}: ${layout.remark}`);

    let row = 0;
    // Errors reach the loop through the parser, which the pipeline destroys.
    const rows: AsyncIterable<string[]> = pipeline(
      whole,
      parse({ ...CSV_OPTIONS, delimiter: layout.delimiter }),
      () => {},
    );
    for await (const cells of rows) {
      const url = cells[layout.column]?.trim() ?? "";
      if (++row <= layout.rowsToSkip || url === "" || url.startsWith("#")) continue;
      const fault = faultIn(url);
      if (fault === undefined) yield url;
      else if (++badRows <= MOST_BAD_ROWS_SHOWN) reportFailure(`${name}, row ${row}: ${fault}`);
    }
  } catch (error) {
    throw fileError(`read URLs from ${name}`, error);
  }
  if (badRows > MOST_BAD_ROWS_SHOWN) reportFailure(`${name}: ${counted(badRows, "row")} in all could not be checked`);
}

export function faultIn(url: string): string | undefined {
  if (url.includes("\uFFFD")) return `"${shortened(url)}" is not UTF-8. Save the file as UTF-8`;
  // A stray quote makes one cell of many lines, and a URL parser would drop the line breaks.
  if (isUsableUrl(url) && !/[\r\n\t]/.test(url)) return undefined;
  return `"${shortened(url)}" is neither an absolute URL nor a path that starts with "/"`;
}
