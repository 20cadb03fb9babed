import { ALL_DIALECTS, DIALECTS, type Dialect, type DialectName } from "../core/dialects/index.ts";
import type { Rule } from "../core/rule.ts";
import type { Budget } from "./budget.ts";
import { type Side, sideOf } from "./changes.ts";
import { type ComparedCrawler, classesOf, crawlersIn, namesOf, realCrawlers } from "./compared-crawlers.ts";
import { contests } from "./differences.ts";
import { exampleFor } from "./examples.ts";
import type { RobotsFile } from "./robots-file.ts";
import { isAllowedBy, type RuleSet } from "./rule-set.ts";

/** A URL on which a dialect parts from the standard. */
export interface Disagreement {
  readonly dialect: DialectName;
  readonly agents: readonly string[];
  readonly path: string;
  readonly standard: Side;
  readonly other: Side;
  /** Set when the dialect lacks what the deciding rule needs. */
  readonly cause: "no-wildcards" | "no-allow" | undefined;
}

const { rfc9309 } = DIALECTS;

/** Differences that matter to nobody: on the file itself, and on a literal "$" where a rule has its anchor. */
const TRIVIAL = /^\/robots\.txt|%24/;

/** One example for each dialect that reads the file differently. A search engine's dialect is tried on its own crawlers only. */
export function disagreementsIn(file: RobotsFile, budget: Budget): Disagreement[] {
  const named = crawlersIn(rfc9309, [file]).filter(({ isMinor }) => !isMinor);
  const real = realCrawlers([file]);
  return ALL_DIALECTS.filter((dialect) => dialect !== rfc9309).flatMap((dialect) => {
    const compared = dialect.tier === "major" ? real.filter((asked) => asked.dialect === dialect) : named;
    return firstDisagreement(file, dialect, compared, budget) ?? [];
  });
}

/** The disagreements of real parsers, without the reading that owners only believe in. */
export function limitsOfParsers(file: RobotsFile, budget: Budget): Disagreement[] {
  return disagreementsIn(file, budget).filter(({ dialect }) => DIALECTS[dialect].tier !== "belief");
}

/** Told by what the dialect makes of the standard's deciding rule. */
function causeOf(dialect: Dialect, rule: Rule | undefined): Disagreement["cause"] {
  if (rule?.allow && dialect.rules(true, "/", 1).length === 0) return "no-allow";
  const knowsWildcards = dialect.rules(false, "/*a", 1)[0]?.glob.includes("*");
  return !knowsWildcards && (rule?.anchored || rule?.glob.includes("*")) ? "no-wildcards" : undefined;
}

function firstDisagreement(
  file: RobotsFile,
  dialect: Dialect,
  compared: readonly ComparedCrawler[],
  budget: Budget,
): Disagreement | undefined {
  const rulesOf = ({ agent }: ComparedCrawler) =>
    [file.rulesFor(rfc9309, agent, budget), file.rulesFor(dialect, agent, budget)] as const;
  for (const { sets, compared: alike } of classesOf(compared, rulesOf, budget)) {
    const path = disputedPath(...sets, budget);
    if (path === undefined) continue;
    const winners = sets.map((set) => set.decide(path, budget));
    const [standard, other] = sets.map((set, at) => sideOf(file, set, winners[at])) as [Side, Side];
    return {
      dialect: dialect.name,
      agents: namesOf(alike),
      path,
      standard,
      other,
      cause: causeOf(dialect, winners[0]),
    };
  }
  return undefined;
}

/** Dialects spell URLs differently, so their words only suggest paths, and the real matchers judge each. */
function disputedPath(standard: RuleSet, other: RuleSet, budget: Budget): string | undefined {
  const isDisputed = (path: string): boolean => {
    const allowed = isAllowedBy(other.decide(path, budget));
    // The belief behind the additive reading is about Disallows, not about exceptions.
    if (TRIVIAL.test(path) || (allowed && other.dialect.addsStar)) return false;
    return allowed !== isAllowedBy(standard.decide(path, budget));
  };
  for (const { words } of contests(standard, other, budget)) {
    for (const word of words) {
      const path = exampleFor(word, isDisputed, budget);
      if (path !== undefined) return path;
    }
  }
  return undefined;
}
