/** Recognises the bans that `--block` has added, by the marks that it leaves in a file. */

import { type Block, nameOf } from "../../model/syntax/index.ts";
import { rfc9309 } from "../../parser/index.ts";
import { COMMENTS, includesName, isBanComment, pausedNames, type Writer } from "../edit/index.ts";
import { banGroupsOf } from "./banned.ts";
import { isInside, markedBlocksIn } from "./marked-blocks.ts";
import { profileOf } from "./proof.ts";

/** Whether the file shows that an edit has blocked this name. A plain ban that paused no line looks like the owner's. */
export function wasBlockedByEdit(writer: Writer, name: string): boolean {
  return (
    includesName(pausedNames(writer), name) ||
    isInMarkedBlock(writer, name) ||
    banGroupsOf(writer, name).some((block) => isAddedBan(writer, block))
  );
}

/** Whether a marked block bans this name. */
export function isInMarkedBlock(writer: Writer, name: string): boolean {
  const marked = markedBlocksIn(writer.document);
  return banGroupsOf(writer, name).some(({ agents }) =>
    marked.some((each) => agents.some((line) => isInside(each, line))),
  );
}

/** Whether an edit has added this ban beside a group that it could not pause. */
export const isAddedBan = (writer: Writer, block: Block): boolean => isBanComment(writer.commentOf(block));

/** The names that an edit has blocked along with `*`. */
function blockedWithEveryone(writer: Writer): string[] {
  const repeats = writer.blocks.filter((block) => writer.commentOf(block) === COMMENTS.repeatedBan);
  const withoutOwnBan = pausedNames(writer).filter((name) => banGroupsOf(writer, name).length === 0);
  return [...repeats.flatMap(({ agents }) => agents.map(nameOf)), ...withoutOwnBan];
}

/** The names that are blocked only because this one is, and are unblocked with it. */
export function blockedWith(writer: Writer, name: string): string[] {
  if (name === "*") return blockedWithEveryone(writer);
  return writer.blocks
    .filter((block) => writer.commentOf(block) === COMMENTS.inheritedBan)
    .flatMap(({ agents }) => agents.map(nameOf))
    .filter((each) => includesName(profileOf(each, writer.directory).fallbacks ?? [], name));
}

/** If a crawler obeys a ban that an edit has put on another name, a copy of that ban gets this comment. */
export function commentForCopiedBan(writer: Writer, name: string): string | undefined {
  const [line] = writer.file.reading(rfc9309).select(profileOf(name, writer.directory));
  const obeyed = line && nameOf(line);
  if (!obeyed || obeyed === name.toLowerCase() || banGroupsOf(writer, obeyed).length === 0) return undefined;
  if (!blockedByEdits(writer, []).includes(obeyed)) return undefined;
  return ["*", ...blockedWithEveryone(writer)].includes(obeyed) ? COMMENTS.repeatedBan : COMMENTS.inheritedBan;
}

const isEveryoneBlockedByEdit = (writer: Writer): boolean =>
  includesName(pausedNames(writer), "*") ||
  (blockedWithEveryone(writer).length > 0 && banGroupsOf(writer, "*").length > 0);

/** The names that have other rules behind their ban, and those of the `agents` that obey a ban which an edit has added. */
export function blockedByEdits(writer: Writer, agents: readonly string[]): string[] {
  const inManagedBlocks = writer.blocks
    .filter((block) => writer.managerOf(block))
    .flatMap(({ agents }) => agents.map(nameOf));
  const names = [
    ...pausedNames(writer),
    ...(isEveryoneBlockedByEdit(writer) ? ["*"] : []),
    ...inManagedBlocks.filter((name) => banGroupsOf(writer, name).some((block) => !writer.managerOf(block))),
  ];
  const reading = writer.file.reading(rfc9309);
  const obeysOne = (name: string): boolean =>
    reading.select(profileOf(name, writer.directory)).some((line) => names.includes(nameOf(line)));
  return [...names, ...agents.filter((name) => obeysOne(name) || wasBlockedByEdit(writer, name))];
}
