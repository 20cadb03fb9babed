import type { ServedSource } from "../../src/frontends/editor/index.ts";
import { decodeStrictly } from "../../src/model/syntax/index.ts";
import { SIZE_LIMIT, toOctets, utf16Encoding } from "../../src/parser/index.ts";

/** `backup` is a file as it was on disk before Save replaced it, and `saved` is a copy of what Save wrote. */
export type Source =
  | ServedSource
  | { readonly kind: "backup" | "saved"; readonly name: string }
  | { readonly kind: "example" | "typed" | "pasted" | "form" | "link" };

/** What Changes compares with, where that is not the file as it came. */
export interface Baseline {
  readonly source: Source | { readonly kind: "earlier"; readonly time: number } | { readonly kind: "nothing" };
  readonly octets: string;
}

/** One robots.txt. Its strings are octets, with one character for each byte. */
export interface RobotsDocument {
  readonly source: Source;
  /** The bytes as they came, and the encoding that they were converted from. */
  readonly original: string;
  readonly encoding: string;
  /** The bytes now. These are checked, and these are downloaded. */
  readonly octets: string;
  readonly baseline?: Baseline | undefined;
}

/** Far past the size limit there is nothing to gain from editing. */
export const LARGEST_FILE = 4 * SIZE_LIMIT;

export const UTF8 = "utf-8";

/** The bytes in UTF-8, or nothing if some would be lost. As UTF-8 they stay as they are, even if some are not valid. */
export function converted(original: string, encoding: string): string | undefined {
  if (encoding === UTF8) return original;
  const text = decodeStrictly(original, encoding);
  return text === undefined ? undefined : toOctets(text);
}

/** No encoding is guessed. A byte order mark states one. */
export function documentOf(
  source: Source,
  original: string,
  encoding: string = utf16Encoding(original) ?? UTF8,
): RobotsDocument {
  const octets = converted(original, encoding);
  return octets === undefined
    ? { source, original, encoding: UTF8, octets: original }
    : { source, original, encoding, octets };
}

export const isEdited = ({ original, encoding, octets }: RobotsDocument): boolean =>
  octets !== converted(original, encoding);

export const isUntouchedExample = (document: RobotsDocument): boolean =>
  document.source.kind === "example" && !isEdited(document);

/** It may be the only copy. A file, a link and the example can be opened again. */
export const isWorthKeeping = (document: RobotsDocument): boolean =>
  isEdited(document) || ["pasted", "form", "backup", "saved"].includes(document.source.kind);

/** The same file or site, in any version. */
export const isSamePlace = (a: Source, b: Source | undefined): boolean =>
  (a.kind === "disk" && b?.kind === "disk" && a.path === b.path) ||
  (a.kind === "site" && b?.kind === "site" && a.origin === b.origin);

export const baselineOf = ({ baseline, source, original }: RobotsDocument): Baseline =>
  baseline ?? { source, octets: original };

/** Its file has been changed or deleted on disk since it was opened. */
export const isOutdated = ({ source }: RobotsDocument, served: Source | undefined): boolean =>
  source.kind === "disk" && served?.kind === "disk" && source.path === served.path && source.digest !== served.digest;

export const isSameText = (a: RobotsDocument, b: RobotsDocument): boolean =>
  a.octets === b.octets && a.original === b.original && JSON.stringify(a.source) === JSON.stringify(b.source);
