import { Budget, differences, RuleSet } from "../../model/analysis/index.ts";
import type { Line } from "../../model/syntax/index.ts";
import { byRank, coversEverything, type Dialect, MAJOR_DIALECTS, rfc9309 } from "../../parser/index.ts";

/** An Allow or Disallow line that is yet to be written. */
export interface RuleLine {
  readonly allow: boolean;
  readonly pattern: string;
  /** For a copy, the original's own spelling. Every dialect then reads the two alike. */
  readonly written?: string;
}

/** `Disallow: /`, which blocks the whole site. */
export const BAN: RuleLine = { allow: false, pattern: "/" };

export const isBanLine = ({ kind, value }: Line): boolean =>
  kind === "disallow" && rfc9309.rules(false, value, 1).some(coversEverything);

const isPlain = (pattern: string): boolean => !/\*|\$$/.test(pattern);

/** The same verdicts in the fewest and most portable lines, the most specific first. */
export function simplify(lines: readonly RuleLine[]): RuleLine[] {
  if (lines.every(({ allow }) => !allow) && lines.some(({ pattern }) => pattern === "/")) return [BAN];
  let simplest = inOrder(lines);
  for (const step of [withoutFinalStars, withoutCovered]) {
    const next = inOrder(step(simplest));
    const isSame = next.length === simplest.length && next.every((line, at) => line === simplest[at]);
    if (isSame || MAJOR_DIALECTS.every((dialect) => meanTheSame(simplest, next, dialect))) simplest = next;
  }
  return simplest.some(({ allow }) => !allow) ? simplest : [];
}

export function ruleSetOf(lines: readonly RuleLine[], dialect: Dialect): RuleSet {
  const rules = lines.flatMap(({ allow, pattern }, at) => dialect.rules(allow, pattern, at + 1));
  return new RuleSet(dialect, rules.sort(byRank));
}

/** The rules with these lines added. */
export function withLines({ dialect, rules }: RuleSet, lines: readonly RuleLine[], budget: Budget): RuleSet {
  const added = lines.flatMap(({ allow, pattern }) => dialect.rules(allow, pattern, Number.MAX_SAFE_INTEGER));
  budget.spend((rules.length + added.length) * 20);
  return new RuleSet(dialect, [...rules, ...added].sort(byRank));
}

export function meanTheSame(a: readonly RuleLine[], b: readonly RuleLine[], dialect: Dialect): boolean {
  const budget = new Budget();
  return differences(ruleSetOf(a, dialect), ruleSetOf(b, dialect), budget).next().done === true && budget.isExact;
}

/**
 * First-match parsers need a rule above the opposite ones that it outranks. Within a run of
 * the same verdict the order is free, so there the policy's own order is kept.
 */
export function inOrder(lines: readonly RuleLine[]): RuleLine[] {
  const allowed = new Set(lines.filter(({ allow }) => allow).map(({ pattern }) => pattern));
  const distinct = new Map(
    lines.filter(({ allow, pattern }) => allow || !allowed.has(pattern)).map((line) => [line.pattern, line]),
  );
  const ranked = [...distinct.values()]
    .map((line, position) => ({ line, position, run: 0 }))
    .sort((a, b) => b.line.pattern.length - a.line.pattern.length || Number(b.line.allow) - Number(a.line.allow));
  ranked.forEach((entry, at) => {
    const previous = ranked[at - 1];
    if (previous) entry.run = previous.run + Number(previous.line.allow !== entry.line.allow);
  });
  return ranked.sort((a, b) => a.run - b.run || a.position - b.position).map(({ line }) => line);
}

function withoutFinalStars(lines: readonly RuleLine[]): RuleLine[] {
  return lines.map((line) => {
    const pattern = line.pattern.replace(/(?<![*$])\*+\$?$/, "") || "/";
    return pattern === line.pattern ? line : { ...line, pattern };
  });
}

/** Drops each line whose nearest plain prefix says the same. A wildcard covers nothing for older parsers. */
function withoutCovered(lines: readonly RuleLine[]): RuleLine[] {
  const plain = new Map(lines.filter(({ pattern }) => isPlain(pattern)).map(({ pattern, allow }) => [pattern, allow]));
  const lengths = [...new Set([...plain.keys()].map(({ length }) => length))].sort((a, b) => b - a);
  const verdicts = new Set(lines.map(({ allow }) => allow));
  return lines.filter(({ allow, pattern }) => {
    // It may be there to outrank an opposite rule.
    if (!isPlain(pattern) && verdicts.has(!allow)) return true;
    const cover = lengths.find((length) => length < pattern.length && plain.has(pattern.slice(0, length)));
    return cover === undefined || plain.get(pattern.slice(0, cover)) !== allow;
  });
}
