/** How a new group is spelt. Fixes, edits and generated files all write their groups here. */

import { type Document, isRule } from "../../model/syntax/index.ts";
import { cached, groupBy } from "../../parser/index.ts";
import type { RuleLine } from "./rule-lines.ts";

/** A line that is not about access, and is yet to be written. */
export interface Setting {
  readonly key: string;
  readonly value: string;
  /** It goes above the line. */
  readonly comment?: string | undefined;
}

/** A group that is yet to be written. */
export interface Group {
  readonly comments?: readonly string[];
  readonly names: readonly string[];
  /** An empty list allows everything. */
  readonly rules: readonly RuleLine[];
  readonly settings?: readonly Setting[];
}

/** Spells one line. */
export type Style = (key: string, value: string) => string;

const PLAIN_STYLE: Style = (key, value) => `${key}:${value && ` ${value}`}`;

/** The comments above lines whose reason is not obvious. They are in English on every machine, and go when their lines do. */
export const COMMENTS = {
  closing: "# Blocks nothing. It keeps this group from merging with the next one.",
  copied: "# A crawler obeys only its own group, so the shared rules are repeated.",
  overriding: "# The longest matching rule wins, so the rules that must still apply here are repeated.",
  addedBan: "# This ban is added to another group of the same name, and overrides it.",
  repeatedBan: "# The ban on every crawler is repeated for one that needs a group of its own.",
  inheritedBan: "# This crawler obeyed another's group, so the ban on that one is repeated.",
  usage: "# A draft, which may change: this group states what may be used for AI training, and closes nothing.",
  license: "# The terms of use, in Really Simple Licensing (RSL 1.0).",
  "Content-Signal": "# Content-Signal is Cloudflare's proposal, not a standard. It states a wish and closes nothing.",
  "Content-Usage": "# Content-Usage is an IETF draft, and may change. It states a wish and closes nothing.",
  "Clean-param": "# For Yandex: these parameters do not change a page.",
} as const;

export const isOwnComment = (comment: string): boolean => Object.values<string>(COMMENTS).includes(comment);

/** Whether the comment marks a ban that an edit has added. */
export const isBanComment = (comment: string | undefined): boolean =>
  [COMMENTS.addedBan, COMMENTS.repeatedBan, COMMENTS.inheritedBan].some((each) => each === comment);

/** A group with no rule would merge with the next one, so an open group gets an empty Disallow. */
export function groupLines({ comments = [], names, rules, settings = [] }: Group, style = PLAIN_STYLE): string[] {
  return [
    ...comments,
    ...names.map((name) => style("User-agent", name)),
    ...(rules.length > 0 ? rules.map((rule) => ruleText(rule, style)) : [style("Disallow", "")]),
    ...settingLines(settings, style),
  ];
}

export const ruleText = ({ allow, pattern, written }: RuleLine, style: Style): string =>
  written ?? style(allow ? "Allow" : "Disallow", pattern);

export function settingLines(settings: readonly Setting[], style = PLAIN_STYLE): string[] {
  return settings.flatMap(({ key, value, comment }) => [...(comment ? [comment] : []), style(key, value)]);
}

/** The letter case, spacing and indent that a file uses. */
export function styleOf({ octets, lines }: Document): Style {
  const wellFormed = lines.filter(
    (line) => line.directive && line.hasColon && line.spelling === "exact" && line.value !== "",
  );
  const habitsFor = (key: string): { start: string; gap: string } => {
    const alike = wellFormed.filter((line) => (key.endsWith("llow") ? isRule(line) : line.directive?.key === key));
    const models = alike.length > 0 ? alike : wellFormed;
    const indent = mostCommon(alike.map((line) => octets.slice(line.start, line.keyStart))) ?? "";
    const gaps = models.map((line) => octets.slice(octets.indexOf(":", line.keyEnd) + 1, line.valueStart));
    const isLowerCase = mostCommon(models.map((line) => line.key === line.key.toLowerCase()));
    const spelling = mostCommon(alike.filter((line) => line.directive?.key === key).map((line) => line.key));
    return { start: `${indent}${spelling ?? (isLowerCase ? key.toLowerCase() : key)}:`, gap: mostCommon(gaps) ?? " " };
  };
  const habits = new Map<string, ReturnType<typeof habitsFor>>();
  return (key, value) => {
    const { start, gap } = cached(habits, key, () => habitsFor(key));
    return start + (value && gap) + value;
  };
}

export function mostCommon<Value>(values: readonly Value[]): Value | undefined {
  return [...groupBy(values, (value) => value).values()].sort((a, b) => b.length - a.length)[0]?.[0];
}
