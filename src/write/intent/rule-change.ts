/** What one Allow or Disallow that the owner typed must achieve, and what it may change. */

import {
  ANY_PATH,
  type Budget,
  type ComparedCrawler,
  changedWords,
  contests,
  isAllowedBy,
  isPatternWithin,
  isSendable,
  isWithin,
  openedWords,
  type RobotsFile,
  RuleSet,
  wordsOf,
} from "../../model/analysis/index.ts";
import type { Line } from "../../model/syntax/index.ts";
import {
  byRank,
  cached,
  type Dialect,
  globMatches,
  ROBOTS_TXT_RULE,
  type Rule,
  rfc9309,
  USAGE_GROUP,
} from "../../parser/index.ts";
import { type Goal, keepsBlocked, type RuleLine, solve, type Target, type Writer } from "../edit/index.ts";
import { looksLikeFile } from "../generate/index.ts";
import { withoutItsBans } from "./banned.ts";
import type { Claim, Scope } from "./proof.ts";

/** A path as the owner typed it. */
export interface TypedRule {
  readonly allow: boolean;
  /** Escaped, such as `/admin` or `/*.pdf$`. */
  readonly path: string;
  /** The patterns that it stands for. A section such as `/admin` has three. */
  readonly patterns: readonly string[];
}

export interface RuleChange extends TypedRule {
  readonly scope: Scope;
  /** Longer paths of the same edit, which get the opposite verdict. */
  readonly exceptions: readonly TypedRule[];
}

const isSection = ({ patterns }: TypedRule): boolean => patterns.length > 1;

const rulesOf = (dialect: Dialect, { allow, patterns }: TypedRule): Rule[] =>
  patterns.flatMap((pattern) => dialect.rules(allow, pattern, Number.MAX_SAFE_INTEGER));

const matches = ({ glob, anchored }: Rule, word: string): boolean => globMatches(glob, anchored, word);

const matchesAny = (dialect: Dialect, typed: readonly TypedRule[], word: string): boolean =>
  typed.some((each) => rulesOf(dialect, each).some((rule) => matches(rule, word)));

/**
 * Whether an Allow is meant as an exception to a Disallow. It is one to the Disallows that match the path as it was typed.
 * All others stay in force inside it, so opening a folder opens neither the private folder nor the banned files in it.
 */
export function isExceptionTo(dialect: Dialect, allow: TypedRule, disallow: Rule): boolean {
  const requested = rulesOf(dialect, allow);
  const typed = requested.filter(({ glob }) => !isSection(allow) || !glob.endsWith("?"));
  const isSame = ({ glob, anchored }: Rule): boolean => glob === disallow.glob && anchored === disallow.anchored;
  if (requested.some(isSame) || typed.some(({ glob }) => matches(disallow, glob))) return true;
  // A Disallow that is about queries stays in force for files too.
  const isAboutPaths = !/[?&=]/.test(disallow.glob) && !isInside(disallow, requested);
  if (!allow.path.includes("*")) return looksLikeFile(allow.path) && isAboutPaths;
  // A type of file, such as `/*.js`, is meant in every path. Any other pattern is meant for blocked folders too.
  return isAboutPaths && (/\.\w{1,5}\$?$/.test(allow.path) || isFolder(disallow));
}

/** The Disallows that stay in force inside an Allow, with their own exceptions. */
export function guardFor(allow: TypedRule, dialect: Dialect, rules: readonly Rule[]): RuleSet {
  const requested = rulesOf(dialect, allow);
  const stays = (rule: Rule): boolean =>
    rule.allow ? !requested.some((each) => isWithin(each, rule)) : !isExceptionTo(dialect, allow, rule);
  return new RuleSet(dialect, rules.filter(stays).sort(byRank));
}

const isInside = (rule: Rule, outer: readonly Rule[]): boolean => outer.some((each) => isWithin(rule, each));
const isFolder = ({ glob, anchored }: Rule): boolean => !anchored && !/[*?]/.test(glob) && !looksLikeFile(glob);

/** `unblocked` is the file as it would be without the bans that edits have added. */
export function claimFor(
  { file }: Writer,
  change: RuleChange,
  budget: Budget,
  unblocked: RobotsFile = file,
): Claim & Required<Pick<Claim, "goalFor">> {
  const ids = new Map<RuleSet, number>();
  const goals = new Map<string, Goal>();
  const closing = goalOfDisallow(change, budget);
  const goalFor = (asked: ComparedCrawler): Goal => {
    if (!change.allow) return closing;
    const before = file.rulesFor(asked.dialect, asked.agent, budget);
    const usual = rulesWithoutBan(unblocked, asked, budget);
    const key = [before, ...usual].map((set) => cached(ids, set, () => ids.size)).join();
    return cached(goals, key, () => goalOfAllow(change, before, usual, budget));
  };
  // `Allow: /admin` has to go when that section is blocked, and it had allowed /administration too.
  const reach = !change.allow && isSection(change) ? { ...change, patterns: [change.path] } : change;
  return {
    scope: change.scope,
    goalFor,
    mayChange: (word, allowed, { dialect }) => allowed === change.allow && matchesAny(dialect, [reach], word),
    mayChangeSettings: !change.allow && change.path === "/",
    ...("names" in change.scope && change.scope.names.includes(USAGE_GROUP) && { setting: USAGE_GROUP }),
  };
}

/** A crawler's own rules, and the shared ones too if its own have a ban. */
function rulesWithoutBan(file: RobotsFile, { name, agent, dialect }: ComparedCrawler, budget: Budget): RuleSet[] {
  const own = file.rulesFor(dialect, agent, budget);
  if (isAllowedBy(own.winnerAt(ANY_PATH, budget))) return [own];
  return [own, file.rulesFor(dialect, withoutItsBans(file, name, budget), budget)];
}

/** The rules, with the requested ones above all others. Only the rule for /robots.txt itself still wins. */
export function withOnTop({ dialect, rules }: RuleSet, change: TypedRule): RuleSet {
  return new RuleSet(dialect, [
    ...rules.filter((rule) => rule === ROBOTS_TXT_RULE),
    ...rulesOf(dialect, change),
    ...rules,
  ]);
}

/** A Disallow must block every URL that it matches. */
export const goalOfDisallow =
  (change: Omit<RuleChange, "scope">, budget: Budget): Goal =>
  (rules) =>
    changedWords(rules, withOnTop(rules, change), budget).filter(
      (word) => !matchesAny(rules.dialect, change.exceptions, word) && isSendable(word, budget),
    );

/**
 * An Allow must open the path as it was typed, and ordinary pages below it. It must close nothing, and open nothing that
 * another Disallow is about. For a banned crawler, those include the Disallows in `usual`, which it has without its ban.
 */
export function goalOfAllow(
  change: Omit<RuleChange, "scope">,
  before: RuleSet,
  usual: readonly RuleSet[],
  budget: Budget,
): Goal {
  const { dialect } = before;
  const guard = guardFor(change, dialect, [...new Set([before, ...usual].flatMap(({ rules }) => rules))]);
  const staysBlocked = keepsBlocked(before, guard, budget);

  const requested = rulesOf(dialect, change);
  const inFolders = change.path.includes("*")
    ? [...contests(before, withOnTop(before, change), budget)].flatMap((contest) =>
        contest.before && isFolder(contest.before) ? [...contest.words] : [],
      )
    : requested.map(({ glob }) => glob);
  const toOpen = [...new Set([...requested.flatMap(wordsOf), ...inFolders])].filter(
    (word) =>
      isAllowedBy(guard.winnerAt(word, budget)) &&
      !matchesAny(dialect, change.exceptions, word) &&
      isSendable(word, budget),
  );
  // A Disallow such as `/*/feed/` is about folders, and not about the query of the section's own page.
  const isFolderInQuery = (word: string): boolean =>
    word.startsWith(`${change.path}?`) && /\/|%2F/.test(word.slice(change.path.length));
  return (rules) => [
    ...toOpen.filter((word) => !isAllowedBy(rules.winnerAt(word, budget))),
    ...staysBlocked(rules).filter((word) => !isFolderInQuery(word)),
    ...openedWords(rules, before, budget).filter((word) => isSendable(word, budget)),
  ];
}

/** The lines with which these crawlers meet their goals: the typed patterns where they are needed, and any longer ones. */
export function linesFor(
  targets: readonly Target[],
  { allow, patterns }: TypedRule,
  budget: Budget,
): readonly RuleLine[] {
  const isNeeded = (pattern: string): boolean =>
    targets.some(({ rules, goal }) => {
      const wrong = goal(rules);
      return rules.dialect
        .rules(allow, pattern, 0)
        .flatMap(wordsOf)
        .some((word) => wrong.includes(word));
    });
  return solve(
    targets,
    patterns.filter(isNeeded).map((pattern) => ({ allow, pattern })),
    budget,
  ).lines;
}

/** Whether a line gives the opposite verdict, and has to go. */
export function contradicts(line: Line, change: RuleChange): boolean {
  const { allow, patterns, exceptions } = change;
  // For Yandex an empty Disallow is `Allow: /`.
  const value = line.kind === "disallow" && line.value === "" ? "/" : line.value;
  const [rule] =
    (line.kind === "allow" || line.value === "") === allow ? [] : rfc9309.rules(!allow, value, line.number);
  if (!rule || wordsOf(rule).some((word) => matchesAny(rfc9309, exceptions, word))) return false;
  const isCovering = (pattern: string): boolean => isPatternWithin(pattern, value);
  if (isInside(rule, rulesOf(rfc9309, change)))
    return !allow || patterns.some((each) => isCovering(each) || value === `${each}$`);
  // Yandex does not count "*" and "$" in a rule's length, so no Disallow can override an Allow that has the same text.
  const textOfPattern = (pattern: string): string => pattern.replace(/\*|\$$/g, "");
  return !allow && patterns.some((each) => isCovering(each) && textOfPattern(each) === textOfPattern(value));
}
