/**
 * Unblocks crawlers. Where an edit has blocked one, this undoes that edit. Otherwise it lifts the ban that the owner
 * wrote for that name. It never lifts a ban on another name, such as `*`.
 */

import { MessageError, messageError, msg, sentences } from "../../messages/index.ts";
import type { Budget } from "../../model/analysis/index.ts";
import { type Block, type Line, managedBlockAt, nameOf } from "../../model/syntax/index.ts";
import { rfc9309 } from "../../parser/index.ts";
import {
  COMMENTS,
  includesName,
  isBanLine,
  isOnlyFor,
  managedBlockSentence,
  pausedNames,
  resume,
  type Writer,
} from "../edit/index.ts";
import { banGroupsOf, isBannedByName, withoutItsBans } from "./banned.ts";
import { isInside, markedBlocksIn } from "./marked-blocks.ts";
import { copyOf, dropName, rulesObeyedBy, withOwnGroups } from "./own-groups.ts";
import { firstProved, onlyAffects, profileOf } from "./proof.ts";

export function unblock(writer: Writer, name: string, budget: Budget): Writer {
  if (!isBannedByName(writer, name, budget)) return writer;
  if (!wasBlockedByEdit(writer, name)) refuseManagedBan(writer, name);
  const names = name === "*" ? [name, ...blockedWithEveryone(writer)] : [name];
  const attempt = (splitsShared: boolean) => (): Writer => {
    const resumed = resume(
      names.reduce((each, own) => liftBan(each, own, splitsShared, budget), writer),
      names,
    );
    return resumed.after(resumed.reopenLastGroup());
  };
  return firstProved(writer, onlyAffects(names), [attempt(true), attempt(false)], budget);
}

/** Whether the file shows that an edit has blocked this name. A plain ban that paused no line looks like the owner's. */
export function wasBlockedByEdit(writer: Writer, name: string): boolean {
  const marked = markedBlocksIn(writer.document);
  const isListed = ({ agents }: Block): boolean => marked.some((each) => agents.some((line) => isInside(each, line)));
  return (
    includesName(pausedNames(writer), name) ||
    banGroupsOf(writer, name).some((block) => isListed(block) || isAddedBan(writer, block))
  );
}

/** Whether an edit has added this ban beside a group that it could not pause. */
const isAddedBan = (writer: Writer, block: Block): boolean =>
  [COMMENTS.addedBan, COMMENTS.ignoresStar].some((comment) => comment === writer.commentOf(block));

/** The names that an edit has blocked along with `*`. */
function blockedWithEveryone(writer: Writer): string[] {
  const repeats = writer.blocks.filter((block) => writer.commentOf(block) === COMMENTS.ignoresStar);
  const withoutOwnBan = pausedNames(writer).filter((name) => banGroupsOf(writer, name).length === 0);
  return [...repeats.flatMap(({ agents }) => agents.map(nameOf)), ...withoutOwnBan];
}

function liftBan(writer: Writer, name: string, splitsShared: boolean, budget: Budget): Writer {
  const own = banGroupsOf(writer, name).filter((block) => !writer.managerOf(block));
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
  const apart = withOwnGroups(writer, [name], splitsShared, budget);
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

/** The names that have other rules behind their ban, and those of the `agents` that obey such a name's ban. */
export function blockedByEdits(writer: Writer, agents: readonly string[]): string[] {
  const inManagedBlocks = writer.blocks
    .filter((block) => writer.managerOf(block))
    .flatMap(({ agents }) => agents.map(nameOf));
  const names = [
    ...pausedNames(writer),
    ...(blockedWithEveryone(writer).length > 0 && banGroupsOf(writer, "*").length > 0 ? ["*"] : []),
    ...inManagedBlocks.filter((name) => banGroupsOf(writer, name).some((block) => !writer.managerOf(block))),
  ];
  const reading = writer.file.reading(rfc9309);
  const obeysOne = (name: string): boolean =>
    reading.select(profileOf(name, writer.directory)).some((line) => names.includes(nameOf(line)));
  return [...names, ...agents.filter(obeysOne)];
}
