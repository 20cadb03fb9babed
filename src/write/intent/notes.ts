/** What an owner should know about an edit, beyond its patch and its diff. */

import { lineNumbers, listed, type Message, msg, sentenceAbout, shortened, shownUrl } from "../../messages/index.ts";
import {
  ANY_PATH,
  Budget,
  blockingDelayLine,
  changedWords,
  closedByName,
  contests,
  differences,
  isAllowedBy,
  type RobotsFile,
  RuleSet,
  statedSignals,
} from "../../model/analysis/index.ts";
import { type Crawler, costsOfBlocking, type Directory } from "../../model/crawlers/index.ts";
import { type Line, lineAt, managedBlocksIn } from "../../model/syntax/index.ts";
import { DIALECTS, groupBy, MAJOR_DIALECTS, rfc9309, toText } from "../../parser/index.ts";
import {
  type Harm,
  includesName,
  isBanLine,
  lossInSearch,
  managedBlockSentence,
  pausedNames,
  Writer,
} from "../edit/index.ts";
import { looksLikeFile } from "../generate/index.ts";
import { banGroupsOf, isBanned, isBannedByName, isUnderSharedBan } from "./banned.ts";
import type { CheckedIntent } from "./intent.ts";
import { wasBlockedByEdit } from "./lift-ban.ts";
import { type MarkedBlock, markedBlocksIn } from "./marked-blocks.ts";
import { namesToUnblock } from "./plan.ts";
import { profileOf } from "./proof.ts";
import { guardFor, withOnTop } from "./rule-change.ts";

export function notesOn(before: RobotsFile, after: RobotsFile, intent: CheckedIntent): Message[] {
  const { directory } = after;
  const budget = new Budget();
  const { block, rules, agents } = intent;
  const letIn = namesToUnblock(intent, directory);
  const changed = (crawler: Crawler): boolean => {
    const rulesIn = (file: RobotsFile): RuleSet => file.rulesFor(DIALECTS[crawler.dialect], crawler, budget);
    return !differences(rulesIn(before), rulesIn(after), budget).next().done;
  };
  const named = [
    ...block.names,
    ...block.purposes.flatMap((each) => directory.namesFor(each)),
    ...letIn,
    ...(agents ?? []),
  ];
  const isNamedInFile = ({ name }: Crawler): boolean => after.reading(rfc9309).index.has(name.toLowerCase());
  const followers = directory.all.filter(
    (crawler) =>
      !includesName(named, crawler.name) &&
      !isNamedInFile(crawler) &&
      crawler.fallbacks.some((name) => includesName(named, name)) &&
      changed(crawler),
  );

  const marked = markedBlocksIn(after.document);
  const isBlocked = (crawler: Crawler): boolean =>
    !isAllowedBy(after.rulesFor(DIALECTS[crawler.dialect], crawler, budget).winnerAt(ANY_PATH, budget));
  const members = [
    ...new Set([...block.names, ...marked.flatMap(({ purpose }) => directory.namesFor(purpose))]),
  ].flatMap((name) => directory.named(name) ?? []);
  const newlyBlocked = members.filter((crawler) => isBlocked(crawler) && changed(crawler));
  const isForAll = agents === undefined && (block.names.includes("*") || rules.some(({ allow }) => !allow));
  const opensToAll = agents === undefined && rules.some(({ allow }) => allow);
  const paused = pausedNames(new Writer(after));
  const closed = rules.some(({ allow }) => !allow) ? closedByName(before, budget) : [];
  const unaffected = (agents ?? []).filter((name) => includesName(closed, name) && !includesName(paused, name));
  const harm = before === after ? undefined : lossInSearch(before, after);

  return [
    ...(harm ? harmNotes(harm, named, directory) : []),
    ...sentenceAbout(followers, (list) => msg("edit.followers", list)),
    ...costsOfBlocking([...block.names, ...marked.map(({ purpose }) => purpose)], newlyBlocked, directory),
    ...sentenceAbout(
      newlyBlocked.filter(({ obeys }) => obeys === "no"),
      (list) => msg("caveat.disobeys", list),
    ),
    ...sentenceAbout(
      members.filter((crawler) => !isBlocked(crawler) && !includesName(letIn, crawler.name)),
      (list) => msg("edit.left-in", list),
    ),
    ...stillBlockedNotes(after, intent, budget),
    ...sentenceAbout(unaffected, (list) => msg("edit.blocked-anyway", list)),
    ...contrarySignals(after, intent, marked, budget),
    ...sentenceAbout(isForAll ? directory.ignoringStar.filter((crawler) => !isNamedInFile(crawler)) : [], (list) =>
      msg("edit.ignore-star", list),
    ),
    ...sentenceAbout(
      opensToAll ? closedByName(after, budget).map((name) => directory.named(name) ?? shortened(name, 40)) : [],
      (list) => msg("edit.stay-blocked", list),
    ),
    ...sentenceAbout(
      stillBlockedInside(after, intent, budget).map((value) => shortened(value, 40)),
      (list) => msg("edit.inside", list),
    ),
    ...(before === after ? [] : managedBlocksIn(after.document).map(managedBlockSentence)),
  ];
}

/** The owner's own lines that an edit has overruled without naming them. They are told before anything else. */
export function overruledBy(before: RobotsFile, after: RobotsFile, intent: CheckedIntent): Message[] {
  const { directory } = after;
  const budget = new Budget();
  const writer = new Writer(before);
  const hasChanged = (name: string): boolean =>
    MAJOR_DIALECTS.some((dialect) => {
      const [was, is] = [before, after].map((file) => file.rulesFor(dialect, profileOf(name, directory), budget));
      return changedWords(was as RuleSet, is as RuleSet, budget).length > 0;
    });
  const withLine = (name: string, line: Line | undefined): Message[] =>
    line && hasChanged(name) ? [msg("edit.name-and-line", name, line.number)] : [];

  const allowed = intent.block.purposes
    .flatMap((purpose) => directory.namesFor(purpose))
    .filter((name) => !includesName(intent.block.names, name))
    .flatMap((name) => {
      const rules = writer.groupsNaming(name).flatMap((block) => (writer.managerOf(block) ? [] : block.rules));
      return withLine(
        name,
        rules.find(({ kind, value }) => (kind === "allow") === (value !== "")),
      );
    });
  const banned = namesToUnblock(intent, directory)
    .filter((name) => !wasBlockedByEdit(writer, name))
    .flatMap((name) => withLine(name, banGroupsOf(writer, name)[0]?.rules.find(isBanLine)));
  return [
    ...(allowed.length > 0 ? [msg("edit.overrules-allow", listed(allowed, allowed.length))] : []),
    ...(banned.length > 0 ? [msg("edit.lifts-own-ban", listed(banned, banned.length))] : []),
  ];
}

/** Why a crawler that was to be unblocked is still blocked. */
export type StillBlocked = "delay" | "other-purpose" | "own-ban" | "other-group";

export function stillBlockedAfter(
  file: RobotsFile,
  intent: CheckedIntent,
  budget: Budget,
): Map<StillBlocked, string[]> {
  const { directory } = file;
  const { unblock, block } = intent;
  const writer = new Writer(file);
  const names = new Set([...unblock.names, ...unblock.purposes.flatMap((purpose) => directory.namesFor(purpose))]);
  const meant = namesToUnblock(intent, directory);
  const causeOf = (name: string): StillBlocked => {
    const crawler = directory.named(name);
    if (crawler && blockingDelayLine(file, crawler) !== undefined && !isBannedByName(writer, name, budget))
      return "delay";
    if (!isBannedByName(writer, name, budget) || isUnderSharedBan(writer, name, budget)) return "other-group";
    return meant.includes(name) && !wasBlockedByEdit(writer, name) ? "own-ban" : "other-purpose";
  };
  return groupBy(
    [...names].filter((name) => !includesName(block.names, name) && isBanned(file, profileOf(name, directory), budget)),
    causeOf,
  );
}

function stillBlockedNotes(file: RobotsFile, intent: CheckedIntent, budget: Budget): Message[] {
  return [...stillBlockedAfter(file, intent, budget)].map(([cause, names]) => {
    const list = listed(names, 6);
    if (cause !== "other-group") return msg(`edit.still-blocked.${cause}`, list);
    const [first = ""] = names;
    const [fallback] = file.reading(rfc9309).select({ ...profileOf(first, file.directory), name: "(unnamed)" });
    const target = intent.unblock.purposes[0] !== undefined && names.length > 1 ? intent.unblock.purposes[0] : first;
    return msg(
      "edit.still-blocked.other-group",
      list,
      shortened(toText(fallback?.value ?? "*"), 40),
      /\s/.test(target) ? `"${target}"` : target,
    );
  });
}

function harmNotes(harm: Harm, named: readonly string[], directory: Directory): Message[] {
  if (harm.code === "blocks-kind") return [];
  if (harm.code === "blocks-assets") return [msg("edit.blocks-assets", listed(harm.agents), shownUrl(harm.path))];
  // A training crawler that also serves a search engine already gets a note from `costsOfBlocking`.
  const withoutNote = harm.agents.filter(
    (name) => directory.named(name)?.purpose !== "ai-training" || !includesName(named, name),
  );
  return sentenceAbout(withoutNote, (list) => msg("edit.blocks-engine", list));
}

/** A signal is the owner's own statement, so an edit keeps it. This note says when it contradicts the edit about training. */
function contrarySignals(
  file: RobotsFile,
  { block, unblock, signals }: CheckedIntent,
  marked: readonly MarkedBlock[],
  budget: Budget,
): Message[] {
  const isRefused = [...block.purposes, ...marked.map(({ purpose }) => purpose)].includes("ai-training");
  if (signals.length > 0 || (!isRefused && !unblock.purposes.includes("ai-training"))) return [];
  const lines = statedSignals(file, budget)
    .filter(({ use, permits }) => use === "training" && permits === isRefused)
    .map(({ line }) => line);
  return lines.length > 0 ? [msg("edit.contrary-signal", isRefused, lineNumbers(lines))] : [];
}

/** The Disallows that stay in force inside an allowed path. */
function stillBlockedInside(file: RobotsFile, { rules, agents = ["*"] }: CheckedIntent, budget: Budget): string[] {
  const opened = rules.filter(({ allow, path }) => allow && !looksLikeFile(path));
  const inForce = opened.flatMap((rule) =>
    agents.flatMap((name) => {
      const set = file.rulesFor(rfc9309, profileOf(name, file.directory), budget);
      const guard = guardFor(rule, rfc9309, set.rules);
      // The widest rules come first, so that a rule is named and its repeats are not.
      const widestFirst = new RuleSet(rfc9309, guard.rules.filter(({ allow }) => !allow).toReversed());
      return [...contests(widestFirst, withOnTop(widestFirst, rule), budget)].flatMap(({ before, words }) =>
        before && [...words].some((word) => !isAllowedBy(set.winnerAt(word, budget))) ? before.line : [],
      );
    }),
  );
  const values = new Set(inForce.map((line) => toText(lineAt(file.document, line).value)));
  return [...values].filter((value) => !rules.some(({ patterns }) => patterns.includes(value)));
}
