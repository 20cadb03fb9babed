import { DIALECTS, isUsageName, ROBOTS_TXT_RULE, type Rule, rfc9309 } from "../../parser/index.ts";
import type { Crawler } from "../crawlers/index.ts";
import type { Budget } from "./budget.ts";
import { exampleFor } from "./examples.ts";
import type { RobotsFile } from "./robots-file.ts";
import { isAllowedBy, type RuleSet } from "./rule-set.ts";
import { ANY_PATH, wordsOf } from "./words.ts";

/** How much of a site a crawler may fetch. `most-closed`: only what some Allow permits. */
export type Access = "open" | "some-closed" | "most-closed" | "closed";

export function accessOf(rules: RuleSet, budget: Budget): Access {
  const isOpen = isAllowedBy(rules.winnerAt(ANY_PATH, budget));
  const hasException = rules.rules.some(
    (rule) => rule.allow !== isOpen && !isAboutItself(rule) && pathDecidedBy(rule, rules, budget) !== undefined,
  );
  if (isOpen) return hasException ? "some-closed" : "open";
  return hasException ? "most-closed" : "closed";
}

/** A rule for /robots.txt neither allows nor blocks any of the site. */
export const isAboutItself = (rule: Rule | undefined): boolean => rule?.glob === ROBOTS_TXT_RULE.glob;

/** A real path on which the rule wins and `also` is true, if there is one. */
export function pathDecidedBy(
  rule: Rule,
  rules: RuleSet,
  budget: Budget,
  also: (path: string) => boolean = () => true,
): string | undefined {
  for (const word of budget.isSpent ? [] : wordsOf(rule)) {
    if (rules.winnerAt(word, budget) !== rule) continue;
    const path = exampleFor(word, (candidate) => rules.decide(candidate, budget) === rule && also(candidate), budget);
    if (path !== undefined) return path;
  }
  return undefined;
}

/** The line of a Crawl-delay so long that the crawler's parser, by default, gives up on the site. */
export function blockingDelayLine(file: RobotsFile, crawler: Crawler): number | undefined {
  const dialect = DIALECTS[crawler.dialect];
  if (dialect.longestDelay === undefined) return undefined;
  const reading = file.reading(dialect);
  return reading.overlongDelayLine(reading.select(crawler));
}

/** The names whose own groups block them completely, with no exception. */
export function closedByName(file: RobotsFile, budget: Budget): string[] {
  const named = [...file.reading(rfc9309).index].filter(([name]) => name !== "*" && !isUsageName(name));
  return named
    .filter(([, selection]) => accessOf(file.rulesOf(rfc9309, selection, budget), budget) === "closed")
    .map(([name]) => name);
}
