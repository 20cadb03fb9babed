import { SIZE_LIMIT } from "../core/octets.ts";
import { type Document, isEmpty } from "../syntax/document.ts";
import { foreignFormat, isUtf16 } from "../syntax/file-type.ts";

/** Why a file must be left alone, as the end of a sentence that starts with "it". */
export function whyNotFormattable(document: Document): string | undefined {
  const { octets, lines } = document;
  if (isUtf16(octets)) return "is UTF-16, not UTF-8";
  if (octets.length > SIZE_LIMIT) return "is over the limit of 500 KiB";
  const format = foreignFormat(document);
  if (format) return `is ${format}, not a robots.txt`;
  const hasNoDirective = !lines.every(isEmpty) && !lines.some(({ directive }) => directive);
  return hasNoDirective ? "is not a robots.txt: no line in it is a directive" : undefined;
}
