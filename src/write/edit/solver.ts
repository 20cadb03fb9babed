/**
 * The one solver. The longest matching rule wins, so a new rule can be overridden where it should apply, and can
 * override another where it should not. This finds the longer rules that put such overlaps right.
 */

import {
  type Budget,
  commonWords,
  isAllowedBy,
  isPatternWithin,
  isSendable,
  isWithin,
  openedWords,
  type RuleSet,
  wordsOf,
} from "../../model/analysis/index.ts";
import { globMatches, headOf } from "../../parser/index.ts";
import { type RuleLine, withLines } from "./rule-lines.ts";

/** Gives the words that get the wrong verdict from a set of rules. A word is a path in which `*` stands for any other text. */
export type Goal = (rules: RuleSet) => readonly string[];

/** What one crawler obeys now, and what it should get. */
export interface Target {
  readonly rules: RuleSet;
  readonly goal: Goal;
}

export interface Solution {
  readonly lines: readonly RuleLine[];
  /** False if some verdict is still wrong with these lines, or if the budget ran out. */
  readonly isSolved: boolean;
}

/** A line that is added for one overlap can overlap another rule, so lines are added in rounds. */
const MAX_ROUNDS = 4;

/**
 * The given lines, and the further lines with which every target meets its goal.
 *
 * @example
 * // `rules` has only `Disallow: /*.pdf$`.
 * solve([{ rules, goal: keepsBlocked(rules, rules, budget) }], [{ allow: true, pattern: "/handbook/" }], budget);
 * // Adds `Disallow: /handbook/*.pdf$`.
 */
export function solve(targets: readonly Target[], given: readonly RuleLine[], budget: Budget): Solution {
  let lines = given;
  for (let round = 0; ; round++) {
    const wrong = targets.flatMap(({ rules, goal }) => {
      const extended = withLines(rules, lines, budget);
      return goal(extended).map((word) => {
        const allow = !isAllowedBy(extended.winnerAt(word, budget));
        const wider = repeatOfWinner(rules, given, { word, allow }, budget);
        return {
          word: wider && !hasRule(extended, { allow, pattern: patternOf(wider) }) ? wider : word,
          extended,
          allow,
        };
      });
    });
    if (wrong.length === 0 || round === MAX_ROUNDS || budget.isSpent)
      return { lines, isSolved: wrong.length === 0 && budget.isExact };

    for (const allow of [true, false]) {
      const alike = wrong.filter((each) => each.allow === allow);
      const sets = [...new Set(alike.map(({ extended }) => extended))];
      const words = alike.map(({ word }) => word);
      for (const pattern of patternsOfWords(words, budget)) {
        // A pattern that is there already has lost a tie. A final "*" counts towards its length.
        const isThere = !pattern.endsWith("$") && sets.some((set) => hasRule(set, { allow, pattern }));
        const needed = isThere ? `${pattern}*` : pattern;
        lines = [
          ...lines.filter((line) => line.allow !== allow || (line.pattern !== pattern && line.pattern !== needed)),
          { allow, pattern: needed },
        ];
      }
    }
  }
}

/**
 * If a rule gave the word the right verdict before, this is the overlap of that rule with a given line. Repeating the whole
 * overlap keeps the rules in their order inside the given line, and so needs far fewer lines than one for each word.
 */
function repeatOfWinner(
  rules: RuleSet,
  given: readonly RuleLine[],
  { word, allow }: { word: string; allow: boolean },
  budget: Budget,
): string | undefined {
  const winner = rules.winnerAt(word, budget);
  if (winner?.allow !== allow) return undefined;
  const areas = given
    .flatMap((line) => rules.dialect.rules(line.allow, line.pattern, 0))
    .filter((rule) => !isWithin(rule, winner));
  const overlaps = areas
    .filter(({ glob, anchored }) => globMatches(glob, anchored, word))
    .flatMap(wordsOf)
    .flatMap((area) => wordsOf(winner).flatMap((own) => [...commonWords(area, own, budget)]));
  return overlaps
    .map((overlap) => overlap.replace(/\*+/g, "*"))
    .find((overlap) => isPatternWithin(patternOf(word), patternOf(overlap)));
}

const patternOf = (word: string): string => (word.endsWith("*") ? word.replace(/\*+$/, "") : `${word}$`);

function hasRule({ dialect, rules }: RuleSet, { allow, pattern }: RuleLine): boolean {
  const [wanted] = dialect.rules(allow, pattern, 0);
  return rules.some((rule) => rule.allow === allow && rule.glob === wanted?.glob && rule.anchored === wanted.anchored);
}

/** The goal that nothing is opened which was blocked before, and which `guard` blocks too. */
export function keepsBlocked(before: RuleSet, guard: RuleSet, budget: Budget): Goal {
  const isBlocked = (set: RuleSet, word: string): boolean => !isAllowedBy(set.winnerAt(word, budget));
  const guardedParts = (word: string): string[] =>
    isBlocked(guard, word)
      ? [word]
      : [...guard.regionsNear(headOf(word), budget)].flatMap((region) =>
          region.rule.allow ? [] : [...commonWords(word, region.word, budget)],
        );
  return (rules) =>
    openedWords(before, rules, budget)
      .flatMap(guardedParts)
      .filter((word) => isBlocked(before, word) && isBlocked(guard, word) && !isBlocked(rules, word))
      .filter((word) => isSendable(word, budget));
}

/** The fewest patterns that match all of these words. */
export function patternsOfWords(words: readonly string[], budget: Budget): string[] {
  const distinct = [...new Set(words.map((word) => patternOf(word.replace(/\*+/g, "*"))))];
  if (!budget.spend(distinct.length ** 2 * 5)) return [];
  return distinct.filter((pattern) => !distinct.some((other) => other !== pattern && isPatternWithin(pattern, other)));
}
