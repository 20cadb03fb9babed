/** The policy for an owner's first choices, whether they come from options, questions or the form. */

import { messageError, shownUrl } from "../../messages/index.ts";
import { Budget, isPatternWithin, type RuleSet } from "../../model/analysis/index.ts";
import type { Directory } from "../../model/crawlers/index.ts";
import { MAJOR_DIALECTS } from "../../parser/index.ts";
import { type Goal, keepsBlocked, type RuleLine, ruleSetOf, solve } from "../edit/index.ts";
import {
  combine,
  joinPolicies,
  type Policy,
  PRESETS,
  type PresetName,
  platformSitemapOf,
  policyForPaths,
  typedNames,
  typedUrls,
} from "../generate/index.ts";
import { patternInBoth, typedRules } from "./intent.ts";
import { goalOfDisallow, guardFor, matchesAny, type TypedRule } from "./rule-change.ts";

/** The owner's choices, as they were typed. */
export interface Choices {
  readonly presets: readonly PresetName[];
  readonly disallow?: readonly string[] | undefined;
  readonly allow?: readonly string[] | undefined;
  readonly block?: readonly string[] | undefined;
  readonly sitemaps?: readonly string[] | undefined;
}

/** What the owner typed wins over a preset. Throws, with the cause, for a choice that is mistyped or contradicts another. */
export function startingPolicy(
  { presets, disallow = [], allow = [], block = [], sitemaps = [] }: Choices,
  directory: Directory,
): Policy {
  const closed = typedRules(disallow, false);
  const opened = typedRules(allow, true);
  const both = patternInBoth(closed, opened);
  if (both !== undefined) throw messageError("edit.contradiction", shownUrl(both));

  const preset = joinPolicies(presets.map((name) => PRESETS[name]));
  // Typing a Disallow that the preset already has does not remove the preset's exceptions to it.
  const added = closed.map((rule) => ({
    ...rule,
    patterns: rule.patterns.filter((pattern) => !preset.disallow?.includes(pattern)),
  }));
  const isIn = (rules: readonly TypedRule[], test: (pattern: string) => boolean): boolean =>
    rules.some(({ patterns }) => patterns.some(test));
  const presetWithoutConflicts = {
    ...preset,
    disallow: preset.disallow?.filter((pattern) => !isIn(opened, (typed) => typed === pattern)),
    allow: preset.allow?.filter((pattern) => !isIn(added, (typed) => isPatternWithin(pattern, typed))),
  };
  const withoutAllows = joinPolicies([presetWithoutConflicts, policyForPaths(disallow)]);
  const typed = joinPolicies([presetWithoutConflicts, policyForPaths(disallow, allow)]);
  const given = typedUrls(sitemaps);
  const usual = directory.site.url === undefined ? undefined : platformSitemapOf(presets);
  return joinPolicies([
    typed,
    { disallow: overridingDisallows(withoutAllows, typed, added, opened) },
    { block: typedNames(block, directory), sitemaps: given.length === 0 && usual ? [usual] : given },
  ]);
}

/** The longer Disallows with which the typed paths mean what they mean in `edit`, where an Allow overlaps a Disallow. */
function overridingDisallows(
  withoutAllows: Policy,
  policy: Policy,
  closed: readonly TypedRule[],
  opened: readonly TypedRule[],
): string[] {
  if (!policy.allow) return [];
  const budget = new Budget(Number.POSITIVE_INFINITY);
  const [before, after] = [withoutAllows, policy].map((each) => combine(each, [], false)) as [RuleLine[], RuleLine[]];
  const leaksOf = (allow: TypedRule, blocked: RuleSet): Goal => {
    const goal = keepsBlocked(blocked, guardFor(allow, blocked.dialect, blocked.rules), budget);
    // Where two typed Allows match, the longer one decides.
    const longer = opened.filter(({ path }) => path.length > allow.path.length);
    return (rules) =>
      goal(rules).filter(
        (word) => matchesAny(blocked.dialect, [allow], word) && !matchesAny(blocked.dialect, longer, word),
      );
  };
  const targets = MAJOR_DIALECTS.flatMap((dialect) => {
    const blocked = ruleSetOf(before, dialect);
    const goals = [
      ...closed.map((rule) => goalOfDisallow({ ...rule, exceptions: opened }, budget)),
      ...opened.map((rule) => leaksOf(rule, blocked)),
    ];
    return goals.map((goal) => ({ rules: ruleSetOf(after, dialect), goal }));
  });
  return solve(targets, [], budget).lines.map(({ pattern }) => pattern);
}
