import { Budget, isPatternWithin } from "../../model/analysis/index.ts";
import { MAJOR_DIALECTS } from "../../parser/index.ts";
import { keepsBlocked, type RuleLine, ruleSetOf, simplify, solve } from "../edit/index.ts";
import { escapePattern, fileTypePatterns, parameterPatterns, sectionPatterns } from "./patterns.ts";
import type { CrawlerRules } from "./policy.ts";

interface Patterns {
  readonly allows: string[];
  readonly disallows: string[];
  /** Disallows on parameters and file types, which are meant wherever they occur. */
  readonly everywhere: string[];
}

/** One crawler's lines: the shared rules with its own on top. A blocked one gets only what its own `allow` opens. */
export function combine(shared: CrawlerRules, own: readonly CrawlerRules[], isBlocked: boolean): RuleLine[] {
  const common = patternsOf([shared]);
  const mine = patternsOf(own);
  // An exception for everyone must not allow what is blocked for this crawler in particular.
  const sharedAllows = common.allows.filter(
    (allow) =>
      !mine.disallows.some((disallow) => isPatternWithin(allow, disallow)) &&
      (!isBlocked || mine.allows.some((opened) => isPatternWithin(allow, opened))),
  );
  const everywhere = [...common.everywhere, ...mine.everywhere];
  const disallows = [
    ...(isBlocked ? ["/"] : []),
    ...common.disallows,
    ...mine.disallows,
    ...everywhere,
    ...repeatedInside([...sharedAllows, ...mine.allows], everywhere),
    ...repeatedInside(sharedAllows, mine.disallows),
  ];
  return simplify([
    ...[...sharedAllows, ...mine.allows].map((pattern) => ({ allow: true, pattern })),
    ...disallows.map((pattern) => ({ allow: false, pattern })),
  ]);
}

function patternsOf(all: readonly CrawlerRules[]): Patterns {
  return {
    allows: all.flatMap(({ allow = [] }) => allow.map(escapePattern)),
    disallows: all.flatMap(({ disallow = [], disallowSections = [] }) => [
      ...disallow.map(escapePattern),
      ...disallowSections.flatMap(sectionPatterns),
    ]),
    everywhere: all.flatMap(({ disallowParams = [], disallowTypes = [] }) => [
      ...disallowParams.flatMap(parameterPatterns),
      ...disallowTypes.flatMap(fileTypePatterns),
    ]),
  };
}

/**
 * `Allow: /docs/a/` would override the shorter `Disallow: /*.pdf`, so this adds `Disallow: /docs/a/*.pdf`.
 * An Allow that a Disallow matches directly is meant as an exception, and is left alone.
 */
function repeatedInside(allows: readonly string[], disallows: readonly string[]): string[] {
  const floating = disallows.filter((disallow) => disallow.startsWith("/*"));
  const folders = allows.filter(
    (allow) => !/[*?$]/.test(allow) && !floating.some((disallow) => isPatternWithin(`${allow}$`, disallow)),
  );
  const lines = floating.map((pattern) => ({ allow: false, pattern }));
  // The policy's own size bounds this work, because these Allows have no wildcard.
  const budget = new Budget(Number.POSITIVE_INFINITY);
  const targets = MAJOR_DIALECTS.map((dialect) => ruleSetOf(lines, dialect)).map((rules) => ({
    rules,
    goal: keepsBlocked(rules, rules, budget),
  }));
  const placeOf = (repeat: string): number => floating.findIndex((disallow) => isPatternWithin(repeat, disallow));
  return folders.flatMap((pattern) =>
    solve(targets, [{ allow: true, pattern }], budget)
      .lines.flatMap((line) => (line.allow ? [] : line.pattern))
      .sort((a, b) => placeOf(a) - placeOf(b)),
  );
}
