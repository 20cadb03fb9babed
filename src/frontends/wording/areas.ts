/** The parts of a site that a diff is about, named as an owner would type them. */

import { type Change, isPatternWithin } from "../../model/analysis/index.ts";
import { groupBy } from "../../parser/index.ts";
import { looksLikeSection } from "../../write/generate/index.ts";

/** A rule's pattern. For Yandex an empty Disallow is about the whole site. */
const patternOf = (rule: string): string => rule.replace(/^\s*[^\s:]+\s*:?\s*/, "").replace(/(?<!^)\*+$/, "") || "/";

/** The areas of changes that go in one direction. The three rules for a section such as `/admin` are one area. */
export function areasOf(changes: readonly Change[]): string[] {
  const found = changes.map(({ path, before, after }) => {
    const patterns = [before.rule, after.rule].flatMap((rule) => (rule === null ? [] : patternOf(rule)));
    // Where two rules cross, only an example can name what they have in common.
    const area = patterns.find((inner) => patterns.every((outer) => isPatternWithin(inner, outer))) ?? `${path}$`;
    return { area, outer: patterns.filter((pattern) => pattern !== area) };
  });
  const all = new Set(found.map(({ area }) => area));
  const widest = new Set(found.flatMap(({ area, outer }) => (outer.some((pattern) => all.has(pattern)) ? [] : area)));
  return [...groupBy(widest, (area) => area.replace(/(?<=[^/*])[/$?]$/, ""))].map(([page, [first, second]]) => {
    if (second !== undefined) return page;
    return looksLikeSection(first) ? `${first}*` : first;
  });
}
