import type { LintFinding } from "../findings/finding.ts";
import { lint } from "../lint/lint.ts";
import type { LintOptions } from "../lint/options.ts";
import { type Range, rangeOf } from "./positions.ts";

/** A finding, with every place to mark. */
export interface Diagnostic extends LintFinding {
  readonly range: Range;
  readonly repeatRanges: readonly Range[];
  readonly relatedRange: Range | undefined;
}

/** More marks than this slow an editor down, and tell nobody more. */
const MOST_REPEATS = 200;

export function diagnostics(text: string, options: LintOptions): Diagnostic[] {
  return lint(text, options).map((finding) => ({
    ...finding,
    range: rangeOf(text, finding),
    repeatRanges: finding.repeats.slice(0, MOST_REPEATS).map((place) => rangeOf(text, place)),
    relatedRange: finding.related && rangeOf(text, finding.related),
  }));
}
