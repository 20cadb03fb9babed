/**
 * Unblocks crawlers. Where an edit has blocked one, this undoes that edit. Otherwise it lifts the ban that the owner
 * wrote for that name. It never lifts a ban on another name, such as `*`.
 */

import { MessageError, messageError, msg, sentences } from "../../messages/index.ts";
import { type Budget, isAllowedBy, type RobotsFile, wordsOf } from "../../model/analysis/index.ts";
import { type Block, type Line, managedBlockAt } from "../../model/syntax/index.ts";
import { MAJOR_DIALECTS } from "../../parser/index.ts";
import {
  COMMENTS,
  includesName,
  isBanLine,
  isOnlyFor,
  isSameInMajorDialects,
  managedBlockSentence,
  pausedNames,
  resume,
  strandedNames,
  type Writer,
} from "../edit/index.ts";
import { banGroupsOf, isBannedByName, rulesObeyedBy, withoutItsBans } from "./banned.ts";
import { blockedWith, isAddedBan, wasBlockedByEdit } from "./blocked-by-edit.ts";
import { copyOf, dropName, withOwnGroups } from "./own-groups.ts";
import { firstProved, onlyAffects, profileOf } from "./proof.ts";

export function unblock(writer: Writer, name: string, budget: Budget): Writer {
  // Paused lines whose ban the owner has removed by hand come back too.
  if (!isBannedByName(writer, name, budget) && !strandedNames(writer).includes(name.toLowerCase())) return writer;
  if (!wasBlockedByEdit(writer, name)) refuseManagedBan(writer, name);
  const names = [name, ...blockedWith(writer, name)];
  const resumedAfter = (start: Writer, step: (each: Writer, own: string) => Writer): Writer => {
    const resumed = resume(names.reduce(step, start), names);
    return resumed.after(resumed.reopenLastGroup());
  };
  const dropped = resumedAfter(writer, (each, own) => each.after(dropName(each, own, ownBanGroups(each, own))));
  const tidied = writer.after(writer.remove(repeatedForOthers(writer, name, names, dropped.file, budget)));
  const attempt = (): Writer => resumedAfter(tidied, (each, own) => liftBan(each, own, budget));
  const lifted = firstProved(writer, onlyAffects(names), [attempt], budget);

  // What was added to the ban's group meanwhile is usually in the paused lines too, and then the whole group can go.
  const isPaused = includesName(pausedNames(writer), name);
  return isPaused && isSameInMajorDialects(lifted.file, dropped.file, budget) ? dropped : lifted;
}

/**
 * Several crawlers obey the ban on `*`, so an exception to it repeats the Disallows of each. These are the ones that came
 * from another crawler's paused lines, which must not stay behind for all.
 */
function repeatedForOthers(
  writer: Writer,
  name: string,
  unblocked: readonly string[],
  resumed: RobotsFile,
  budget: Budget,
): Line[] {
  const others = unblocked.filter((each) => each !== name && includesName(pausedNames(writer), each));
  const blocksAll = (other: string, { value, number }: Line): boolean =>
    MAJOR_DIALECTS.some((dialect) => {
      const set = resumed.rulesFor(dialect, profileOf(other, resumed.directory), budget);
      const words = dialect.rules(false, value, number).flatMap(wordsOf);
      return words.length > 0 && words.every((word) => !isAllowedBy(set.winnerAt(word, budget)));
    });
  return ownBanGroups(writer, name)
    .filter(({ rules }) => rules.some(({ kind }) => kind === "allow"))
    .flatMap(({ rules }) => rules.filter((line) => line.kind === "disallow" && !isBanLine(line)))
    .filter((line) => !blocksAll(name, line) && others.some((other) => blocksAll(other, line)));
}

const ownBanGroups = (writer: Writer, name: string): Block[] =>
  banGroupsOf(writer, name).filter((block) => !writer.managerOf(block));

function liftBan(writer: Writer, name: string, budget: Budget): Writer {
  const own = ownBanGroups(writer, name);
  const added = own.filter((block) => isAddedBan(writer, block));
  if (added.length > 0) return writer.after(dropName(writer, name, added));
  // A Crawl-delay or a signal applies once the crawler is unblocked, so a group that has one is kept.
  const isOnlyBan = ({ lines }: Block): boolean =>
    lines.every((line) => line.directive?.scope !== "group" || line.kind === "user-agent" || isBanLine(line));
  const isPaused = includesName(pausedNames(writer), name);
  if (own.every(isOnlyBan)) return writer.after(dropName(writer, name, own));

  // What is left of the group replaces the shared rules for this crawler, so it must repeat them.
  const shared = isPaused || name === "*" ? [] : rulesObeyedBy(writer, withoutItsBans(writer.file, name, budget));
  if (shared.some(isBanLine)) return writer;
  const apart = withOwnGroups(writer, [name], true, budget);
  const copies = shared.some(({ kind, value }) => kind === "disallow" && value !== "")
    ? shared.filter(({ value }) => value !== "").map((line) => copyOf(writer.document, line))
    : [];
  const blocks = banGroupsOf(apart, name).filter((block) => isOnlyFor([name], block) && !apart.managerOf(block));
  return apart.after(
    blocks.flatMap((block, at) => {
      const bans = block.rules.filter(isBanLine);
      if (at === 0 && copies.length > 0) return apart.changeRules(block, copies, bans, COMMENTS.copied);
      // An empty Allow keeps the group from being empty, and overrides none of the paused rules.
      const filler = { allow: true, pattern: isPaused ? "" : "/" };
      return apart.changeRules(block, bans.length === block.rules.length ? [filler] : [], bans);
    }),
  );
}

function refuseManagedBan(writer: Writer, name: string): void {
  for (const block of banGroupsOf(writer, name)) {
    const managed = writer.managerOf(block);
    const ban = block.rules.find(isBanLine) as Line;
    if (!managed) continue;
    if (!managedBlockAt([managed], ban)) throw messageError("edit.joined-ban", name, ban.number, managed.last);
    throw new MessageError(sentences(msg("edit.managed-ban", name), managedBlockSentence(managed)));
  }
}
