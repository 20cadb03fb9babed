import { createReadStream } from "node:fs";
import { gunzipped } from "../fetch/gzip.ts";
import { counted, shortened } from "../messages/phrases.ts";
import { listFaultText, rowFaultText } from "../messages/url-lists.ts";
import { readUrlList } from "../urls/list.ts";
import { fileError, reportFailure } from "./outcome.ts";
import { notice } from "./output.ts";
import { STDIN } from "./source.ts";

const MOST_ROWS_SHOWN = 5;

/** Streams the URLs of a list, a CSV export or a sitemap. A row that holds none is reported, and the rest are still read. */
export async function* readUrls(path: string, column: string | undefined): AsyncGenerator<string> {
  // Loaded on demand, with the HTTP client.
  if (/^https?:\/\//i.test(path)) return yield* (await import("./live-sitemap.ts")).fetchSitemapUrls(path);
  const name = path === STDIN ? "<stdin>" : path;
  const hints = { column, isNamedAsTable: /\.[ct]sv(?:\.gz)?$/i.test(path) };
  let [badRows, titles] = [0, 0];
  try {
    for await (const entries of readUrlList(
      gunzipped(path === STDIN ? process.stdin : createReadStream(path)),
      hints,
    )) {
      for (const entry of entries) {
        if (entry.kind === "url") yield entry.url;
        else if (entry.kind === "stop") throw new Error(listFaultText(entry.fault));
        else if (entry.kind === "chosen-column")
          notice(`note: ${name}: several columns hold URLs, and column ${entry.column} is read. Choose with --column.`);
        else if (entry.kind === "title" && ++titles <= MOST_ROWS_SHOWN)
          notice(`note: ${name}, row ${entry.row}: "${shortened(entry.text)}" is taken for a title.`);
        else if (++badRows <= MOST_ROWS_SHOWN)
          reportFailure(
            `${name}, row ${entry.row}: ${rowFaultText(entry.text, entry.kind === "fault" ? entry.fault : "not-a-url")}`,
          );
      }
    }
  } catch (error) {
    throw fileError(`read URLs from ${name}`, error);
  }
  if (badRows > MOST_ROWS_SHOWN) reportFailure(`${name}: ${counted(badRows, "row")} in all could not be checked`);
}
