import type { Document, Line, Span } from "./document.ts";
import { decodeStrictly } from "./file-type.ts";

/** A line's content or its comment, if it has bytes beyond ASCII. The two can be in different encodings. */
export interface Part {
  readonly line: Line;
  readonly span: Span;
  readonly octets: string;
  readonly isComment: boolean;
  readonly utf8: string | undefined;
}

/** A file's text beyond ASCII, by whether it is valid UTF-8. */
export function encodingsIn({ lines }: Document): { legacy: Part[]; utf8: Part[] } {
  const parts = lines.flatMap(partsOf);
  return {
    legacy: parts.filter(({ utf8 }) => utf8 === undefined),
    utf8: parts.filter(({ utf8 }) => utf8 !== undefined),
  };
}

function partsOf(line: Line): Part[] {
  const part = (octets: string, end: number, isComment: boolean): Part[] =>
    /[\x80-\xFF]/.test(octets)
      ? [{ line, span: { start: end - octets.length, end }, octets, isComment, utf8: decodeStrictly(octets) }]
      : [];
  return [...part(line.content, line.valueEnd, false), ...part(line.comment, line.end, true)];
}
