import { Budget } from "../analysis/budget.ts";
import { type Diff, diff } from "../analysis/diff.ts";
import { type Disagreement, limitsOfParsers } from "../analysis/disagreements.ts";
import { RobotsFile } from "../analysis/robots-file.ts";
import { fix } from "../lint/fix.ts";
import type { FixOptions } from "../lint/options.ts";
import { lineNumbers } from "../messages/phrases.ts";
import { refusalText } from "../messages/refusals.ts";
import { diffText, MOST_LISTED } from "../report/changes.ts";
import { patchText } from "../report/patch.ts";
import { disagreementText } from "../report/summary.ts";
import { lines, paint, visible } from "../report/terminal.ts";
import { encodingsIn } from "../syntax/encodings.ts";
import { reportFailure } from "./outcome.ts";
import { notice, print } from "./output.ts";
import type { Source } from "./source.ts";
import { whyNotRewritten } from "./sources.ts";
import { writeWhole } from "./write-file.ts";

export interface Fixed {
  readonly source: Source;
  readonly report: {
    readonly file: string;
    readonly changed: boolean;
    readonly dryRun: boolean;
    /** What the unsafe fixes open and close. */
    readonly effect: Diff | undefined;
    /** Where old and new parsers still differ after the portable fixes. */
    readonly disagreements: readonly Disagreement[] | undefined;
  };
}

/** Mends a file in place, or standard input onto standard output. */
export async function fixSource(source: Source, options: FixOptions, dryRun: boolean): Promise<Fixed> {
  const refusal = whyNotRewritten(source);
  const isLeftAlone = refusal !== undefined && refusal.code !== "utf-16";
  if (isLeftAlone) {
    const message = `${source.name} is left alone: ${refusalText(refusal)}`;
    // Only the start of it was read, so it cannot be passed on.
    if (refusal.code === "too-large" && source.path === undefined) throw new Error(message);
    if (refusal.code === "too-large") notice(`note: ${message}`);
    else reportFailure(message);
  }
  const bytes = isLeftAlone ? source.bytes : fix(source.bytes, options);
  const changed = bytes !== source.bytes;
  if (!dryRun && source.path === undefined) await print(bytes);
  if (!dryRun && source.path !== undefined && changed) await writeWhole(source.path, bytes);

  if (changed && options.encoding) noteConversion(source, bytes, options.encoding);

  const effect = changed && options.unsafe ? diff(source.bytes, bytes) : undefined;
  const disagreements = options.portable ? limitsOfParsers(RobotsFile.from(bytes), new Budget()) : undefined;
  return { source: { ...source, bytes }, report: { file: source.name, changed, dryRun, effect, disagreements } };
}

/** Says which lines were in which encoding, when a file had both. */
function noteConversion({ name, bytes }: Source, fixed: Uint8Array, encoding: string): void {
  const [before, after] = [bytes, fixed].map((each) => encodingsIn(RobotsFile.from(each).document, encoding));
  if (!before?.legacy.length || !before.utf8.length || after?.legacy.length) return;
  const [converted, kept] = [before.legacy, before.utf8].map((parts) =>
    lineNumbers(parts.map(({ line }) => line.number)),
  );
  notice(
    `note: ${name} mixed two encodings. Converted from ${encoding}: ${converted}. Kept, as UTF-8 already: ${kept}.`,
  );
}

export function fixText(
  original: Source,
  { source, report: { changed, dryRun, effect, disagreements = [] } }: Fixed,
): string {
  const name = visible(source.name);
  return [
    !changed && dryRun && lines(`Nothing to change in ${name}.`),
    changed && (dryRun ? patchText(source.name, original.bytes, source.bytes) : lines(`Fixed ${name}.`)),
    effect &&
      (effect.equivalent
        ? lines("The fixes open and close nothing for the known crawlers.")
        : diffText(effect, MOST_LISTED)),
    disagreements.length > 0 &&
      lines(paint("bold", "Readers that still differ from the standard"), disagreements.map(disagreementText)),
  ]
    .flatMap((block) => (block ? `${block}\n` : []))
    .join("");
}
