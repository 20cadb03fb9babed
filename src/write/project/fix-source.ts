import { MessageError, msg } from "../../messages/index.ts";
import {
  Budget,
  type Diff,
  diffInputs,
  documentOf,
  limitsOfParsers,
  type ParserComparison,
  RobotsFile,
  type Source,
} from "../../model/analysis/index.ts";
import { directoryFor } from "../../model/crawlers/index.ts";
import type { Notices } from "../../model/findings/index.ts";
import { linesOf, nonAsciiParts } from "../../model/syntax/index.ts";
import { type FixOptions, fix } from "../lint/index.ts";
import { leftAlone, whyNotRewritten } from "./guards.ts";
import { rewriteFile } from "./write-file.ts";

export interface Fixed {
  readonly source: Source;
  readonly report: {
    readonly file: string;
    readonly changed: boolean;
    readonly dryRun: boolean;
    /** What the unsafe fixes allow and block. */
    readonly effect: Diff | undefined;
  } & Partial<ParserComparison>;
}

/** Fixes a file in place, unless it is a dry run. A source that is no file is only returned. */
export async function fixSource(given: Source, options: FixOptions, dryRun: boolean, notices: Notices): Promise<Fixed> {
  const change = (source: Source) => {
    const found = whyNotRewritten(source);
    const refusal = found?.code === "utf-16" ? undefined : found;
    const bytes = refusal
      ? source.bytes
      : fix(source.bytes, { ...options, fileName: source.path, origin: source.origin });
    return { source, refusal, bytes };
  };
  const { source, refusal, bytes } =
    dryRun || given.path === undefined ? change(given) : await rewriteFile(given, change);
  const changed = bytes !== source.bytes;
  if (refusal) {
    const message = leftAlone(source.name, refusal);
    // Only the start of it was read, so it cannot be passed on.
    if (refusal.code === "too-large" && source.path === undefined) throw new MessageError(message);
    if (refusal.code === "too-large") notices.note(message);
    else notices.unchecked(message);
  } else if (options.encoding) noteConversion(source, bytes, options.encoding, notices);

  const directory = directoryFor(options);
  const effect = changed && options.unsafe ? diffInputs(source.bytes, bytes, directory) : undefined;
  // Where old and new parsers still differ after the portable fixes.
  const comparison = options.portable ? limitsOfParsers(RobotsFile.from(bytes, directory), new Budget()) : undefined;
  return { source: { ...source, bytes }, report: { file: source.name, changed, dryRun, effect, ...comparison } };
}

/** Tells the user about any non-ASCII text that was not converted because it is valid UTF-8. */
function noteConversion({ name, bytes }: Source, fixed: Uint8Array, encoding: string, notices: Notices): void {
  const { valid, invalid } = nonAsciiParts(documentOf(bytes));
  if (valid.length === 0) return;
  if (invalid.length === 0) notices.note(msg("already-utf-8", name, encoding));
  else if (nonAsciiParts(documentOf(fixed)).invalid.length === 0)
    notices.note(msg("mixed-encodings", name, encoding, linesOf(invalid), linesOf(valid)));
}
