import { crawlerNamed, IGNORING_STAR } from "../crawlers/directory.ts";
import { listed } from "../messages/phrases.ts";
import type { Draft } from "./generate.ts";
import { looksLikeSection } from "./patterns.ts";
import { closesEverything, type PlannedGroup } from "./plan.ts";

/** Where the file cannot bring about what the policy asks, or may do more than was meant. */
export function caveatsOf({ policy, groups }: Draft): string[] {
  const [star, ...named] = groups as [PlannedGroup, ...PlannedGroup[]];
  const entries = (some: readonly PlannedGroup[]) => some.flatMap(({ name }) => crawlerNamed(name) ?? []);
  const blocked = entries(named.filter(closesEverything));
  const hasGroup = new Set(named.map(({ name }) => name));
  const allRules = [policy, ...Object.values(policy.crawlers ?? {})];

  const caveats: [subjects: readonly (string | { name: string })[], say: (list: string) => string][] = [
    [
      blocked.filter(({ obeys }) => obeys === "no"),
      (list) => `Known not to obey robots.txt, or not always: ${list}. Only the server can keep such a crawler out.`,
    ],
    [blocked.filter(({ obeys }) => obeys === "unknown"), (list) => `Not known to obey robots.txt: ${list}.`],
    [
      closesEverything(star) ? IGNORING_STAR.filter(({ name }) => !hasGroup.has(name)) : [],
      (list) => `${list} ignore the group for *, and stay in. "bindAll: true" keeps them out too.`,
    ],
    [
      entries(named.filter(({ crawlDelay }) => crawlDelay !== undefined && crawlDelay !== star.crawlDelay)).filter(
        ({ heedsCrawlDelay }) => heedsCrawlDelay === false,
      ),
      (list) => `Crawl-delay is ignored by ${list}.`,
    ],
    [
      named.filter((group) => closesEverything(group) && group.crawlDelay !== undefined),
      (list) =>
        `Kept out altogether, in spite of the entry under "crawlers": ${list}. "allow: [/]" there lets a crawler in.`,
    ],
    [
      star.crawlDelay === undefined ? [] : ["Google", "Yandex"],
      (list) => `Crawl-delay is not in the standard, and ${list} ignore it.`,
    ],
    [
      [...new Set(allRules.flatMap((rules) => rules?.disallow ?? []))].filter(looksLikeSection),
      (list) =>
        `A rule is a prefix, as /admin also closes /administration. If that is not meant, move ${list} to "disallowSections" in the policy.`,
    ],
  ];
  return caveats.flatMap(([subjects, say]) =>
    subjects.length > 0
      ? say(
          listed(
            subjects.map((subject) => (typeof subject === "string" ? subject : subject.name)),
            6,
          ),
        )
      : [],
  );
}
