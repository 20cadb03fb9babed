import {
  ASSET_TYPES,
  assetWords,
  type Budget,
  contests,
  isAllowedBy,
  openedWords,
  type RuleSet,
} from "../../model/analysis/index.ts";
import { type Document, lineAt } from "../../model/syntax/index.ts";
import { coversEverything, ROBOTS_TXT_RULE, type Rule } from "../../parser/index.ts";
import { type RuleLine, withLines } from "./rule-lines.ts";
import { keepsBlocked, patternsOfWords, solve } from "./solver.ts";

export interface BanCopy {
  readonly document: Document;
  /** Some rules of the `source` group. */
  readonly disallows: readonly Rule[];
  readonly source: RuleSet;
  /** What each crawler of the group that gets the copies obeys now. */
  readonly targets: readonly RuleSet[];
  /** The targets are search engines, so a Disallow on queries must not reach `/main.css?v=1`. */
  readonly keepsAssets: boolean;
}

/**
 * The lines that make some of one group's Disallows apply in another.
 * Each Disallow is copied with its exceptions. Where an exception would allow a URL that the target group blocks, a longer
 * Disallow overrides it. File types that the target group allows stay allowed. Returns nothing if this cannot be proved.
 */
export function copyDisallows(
  { document, disallows, source, targets, keepsAssets }: BanCopy,
  budget: Budget,
): readonly RuleLine[] | undefined {
  const copiesOf = (rules: readonly Rule[]): RuleLine[] =>
    rules
      .toSorted((a, b) => a.line - b.line)
      .map(({ allow, line }) => ({ allow, pattern: lineAt(document, line).value }));
  const extended = (set: RuleSet, lines: readonly RuleLine[]): RuleSet => withLines(set, lines, budget);

  const copiedBans = copiesOf(disallows);
  const withBans = targets.map((target) => ({ target, banned: extended(target, copiedBans) }));
  const isNeeded = (rule: Rule): boolean =>
    withBans.some(({ target, banned }) =>
      openedWords(banned, extended(banned, copiesOf([rule])), budget).some((word) =>
        isAllowedBy(target.winnerAt(word, budget)),
      ),
    );
  const exceptions = source.rules.filter(
    (rule) => rule.allow && rule !== ROBOTS_TXT_RULE && !coversEverything(rule) && !budget.isSpent && isNeeded(rule),
  );

  let copies = [...copiesOf(exceptions), ...copiedBans];
  const isLost = (word: string): boolean =>
    targets.some(
      (set) => isAllowedBy(set.winnerAt(word, budget)) && !isAllowedBy(extended(set, copies).winnerAt(word, budget)),
    );
  const lostTypes = keepsAssets ? ASSET_TYPES.filter((type) => assetWords(type).some(isLost)) : [];
  copies = [...lostTypes.map((type) => ({ allow: true, pattern: `/*.${type}?` })), ...copies];

  // A group that allows a type of file means all of them, also in the folders that it now gets.
  const isForType = (rule: Rule | undefined): boolean => rule?.allow === true && /\*\.\w+\??$/.test(rule.glob);
  const lostFiles = targets.flatMap((target) =>
    [...contests(target, extended(target, copies), budget)].flatMap(({ before, words }) =>
      isForType(before) ? [...words] : [],
    ),
  );
  copies = [...patternsOfWords(lostFiles, budget).map((pattern) => ({ allow: true, pattern })), ...copies];

  const staysBlocked = targets.map((rules) => ({ rules, goal: keepsBlocked(rules, rules, budget) }));
  const { lines, isSolved } = solve(staysBlocked, copies, budget);
  return isSolved ? lines : undefined;
}
