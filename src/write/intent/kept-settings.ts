/** A crawler that gets its own group no longer reads the shared group's signals and Crawl-delay, so they are copied. */

import { type Budget, byTheStandard, settingsOf } from "../../model/analysis/index.ts";
import type { Directory } from "../../model/crawlers/index.ts";
import { type Block, insertAfter, lastLineOf, nameOf } from "../../model/syntax/index.ts";
import { SIGNAL_KEYS, toOctets } from "../../parser/index.ts";
import { isOnlyFor, type Writer } from "../edit/index.ts";
import { isClosedTo, withoutItsBans } from "./banned.ts";
import { dialectOf, firstProved, profileOf } from "./proof.ts";

/** Copies into these crawlers' groups the settings that they had before the edit, or would have had without a ban. */
export function withKeptSettings(before: Writer, after: Writer, names: readonly string[], budget: Budget): Writer {
  const { directory } = after;
  if (before === after || names.length === 0) return after;
  const oldSettings = settingsOf(before.file);
  const newSettings = settingsOf(after.file);

  const additions = new Map<Block, string[]>();
  for (const name of names.filter((each) => !isClosedTo(after.file, each, budget))) {
    const block = after.groupsNaming(name).find((each) => isOnlyFor(names, each) && !after.managerOf(each));
    if (!block || additions.has(block)) continue;
    const source = isClosedTo(before.file, name, budget)
      ? withoutItsBans(before.file, name, budget)
      : profileOf(name, directory);
    const wanted = oldSettings.forCrawler(byTheStandard(source), budget);
    const present = newSettings.forCrawler(byTheStandard(profileOf(name, directory)), budget);
    // If the owner wrote the group without a delay, or gave it a signal of its own, that choice is kept.
    const takesDelay =
      before.groupsNaming(name).length === 0 &&
      Number(wanted.get("Crawl-delay")?.[0]) <= longestDelayFor(block, directory);
    const missing = [
      ...(SIGNAL_KEYS.some((key) => present.has(key)) ? [] : SIGNAL_KEYS),
      ...(takesDelay && !present.has("Crawl-delay") ? ["Crawl-delay" as const] : []),
    ];
    additions.set(
      block,
      missing.flatMap((key) => (wanted.get(key) ?? []).map((value) => after.style(key, toOctets(value)))),
    );
  }
  const edits = [...additions].flatMap(([block, lines]) =>
    lines.length > 0 ? insertAfter(after.document, block.rules.at(-1) ?? lastLineOf(block), lines) : [],
  );
  const claim = { scope: { names }, mayChange: () => false, mayChangeSettings: true };
  return edits.length > 0 ? firstProved(after, claim, [() => after.after(edits)], budget) : after;
}

/** The longest Crawl-delay that all of the group's crawlers accept. With a longer one, some stop crawling the site. */
function longestDelayFor({ agents }: Block, directory: Directory): number {
  const dialects = agents.map((line) => dialectOf(nameOf(line), directory));
  return dialects.reduce((least, { longestDelay = least }) => Math.min(least, longestDelay), Number.POSITIVE_INFINITY);
}
