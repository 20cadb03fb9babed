/** Blocks a purpose in a marked block, keeps that block up to date, and removes it. */

import type { Budget } from "../../model/analysis/index.ts";
import type { Directory, Purpose } from "../../model/crawlers/index.ts";
import {
  type Block,
  insertAfter,
  insertBefore,
  isRule,
  type Line,
  lastLineOf,
  nameOf,
  replace,
} from "../../model/syntax/index.ts";
import { groupBy, isUsageName, USAGE_GROUP } from "../../parser/index.ts";
import { BAN, type Group, includesName, isBanLine, resume, ruleText, type Writer } from "../edit/index.ts";
import { type Ban, ban, notYetBanned, type Placing, withBanGroups } from "./ban.ts";
import { banGroupsOf } from "./banned.ts";
import { beginMarker, endMarker, isInside, type MarkedBlock, markedBlocksIn } from "./marked-blocks.ts";
import { dropName } from "./own-groups.ts";
import { firstProved, onlyAffects, onlySets } from "./proof.ts";
import type { TypedRule } from "./rule-change.ts";

export const markedFor = ({ document }: Writer, wanted: Purpose): MarkedBlock | undefined =>
  markedBlocksIn(document).find(({ purpose }) => purpose === wanted);

function groupsIn(writer: Writer, purpose: Purpose): Block[] {
  const marked = markedFor(writer, purpose);
  return writer.blocks.filter(({ agents }) => marked && agents.some((line) => isInside(marked, line)));
}

/** The lower-case names in a purpose's marked block. */
function namesListedFor(writer: Writer, purpose: Purpose): string[] {
  const marked = markedFor(writer, purpose) as MarkedBlock;
  return groupsIn(writer, purpose).flatMap(({ agents }) => agents.filter((line) => isInside(marked, line)).map(nameOf));
}

const byName = (a: string, b: string): number => (a.toLowerCase() < b.toLowerCase() ? -1 : 1);

function membersOf(purpose: Purpose, except: readonly string[], directory: Directory): string[] {
  return directory
    .namesFor(purpose)
    .filter((name) => !includesName(except, name))
    .sort(byName);
}

/** Whether the owner has written no group for this name. */
const isUnnamed = (writer: Writer, name: string): boolean =>
  writer.groupsNaming(name).every((block) => writer.managerOf(block));

/**
 * Blocks the purpose's crawlers in its marked block. `exceptionsFor` gives the paths that the same edit allows to one.
 * If they are all blocked already, no block is added.
 */
export function blockPurpose(
  start: Writer,
  purpose: Purpose,
  except: readonly string[],
  exceptionsFor: (name: string) => readonly TypedRule[],
  budget: Budget,
): Writer {
  const members = membersOf(purpose, except, start.directory);
  const usage = purpose === "ai-training" ? [USAGE_GROUP] : [];
  const bansOf = (names: readonly string[]): Ban[] =>
    [...groupBy(names, exceptionsFor)].map(([exceptions, alike]) => ({ names: alike, exceptions }));

  if (markedFor(start, purpose)) {
    const names = [...members, ...usage.filter((name) => !isUnnamed(start, name))];
    return bansOf(names).reduce((writer, each) => ban(writer, each, inMarkedBlock(purpose), budget), start);
  }
  const openAmong = (names: readonly string[]): string[] =>
    bansOf(names).flatMap((each) => notYetBanned(start, each, budget));
  if (openAmong(members).length === 0) return start;
  const open = openAmong([...members, ...usage]);
  const names = [...members, ...usage].filter((name) => open.includes(name) || isUnnamed(start, name));
  const inNewBlock: Placing = (writer, groups) =>
    writer.after(
      writer.append(groups, [beginMarker(purpose, except), ...writer.linesOf(groups, true), endMarker(purpose)]),
    );
  return withBanGroups(start, { names, exceptions: [] }, inNewBlock, budget);
}

/** Adds names to the block's list in alphabetical order, and the groups that cannot join that list at the block's end. */
const inMarkedBlock =
  (purpose: Purpose): Placing =>
  (writer, groups) => {
    const { document } = writer;
    const blocks = groupsIn(writer, purpose);
    const { begin, end } = markedFor(writer, purpose) as MarkedBlock;
    const isForOne = (name: string): boolean => isUsageName(name) || writer.needsOwnGroup(name);
    const list = blocks.find(({ agents, rules }) => rules.every(isBanLine) && !agents.map(nameOf).every(isForOne));
    const joinsList = ({ rules }: Group, name: string): boolean =>
      list !== undefined && rules.length === 1 && !isForOne(name);

    const joining = groups.flatMap((group) => group.names.filter((name) => joinsList(group, name)));
    const insertions = joining.sort(byName).map((name) => {
      const { agents } = list as Block;
      const next = agents.find((line) => line.number > begin.number && byName(name, line.value) < 0);
      const lines = [writer.style("User-agent", name)];
      return next ? insertBefore(document, next, lines) : insertAfter(document, agents.at(-1) as Line, lines);
    });
    const apart = groups.map((group) => ({ ...group, names: group.names.filter((name) => !joinsList(group, name)) }));
    const lines = writer.linesOf(apart, true);
    const lastGroup = blocks.findLast(({ agents }) => !agents.map(nameOf).some(isUsageName));
    const added = lastGroup
      ? insertAfter(document, lastLineOf(lastGroup), ["", ...lines])
      : insertAfter(document, begin, end.number > begin.number + 1 ? [...lines, ""] : lines);
    return writer.after([...insertions, ...(lines.length > 0 ? [added] : [])]);
  };

/** Records on the marker which crawlers of the purpose are let in. */
export function withExceptions(writer: Writer, purpose: Purpose, except: readonly string[]): Writer {
  const marked = markedFor(writer, purpose);
  return !marked || marked.except.join() === except.join()
    ? writer
    : writer.after([replace(marked.begin, beginMarker(purpose, except))]);
}

/**
 * Lists the purpose's new crawlers, and drops those that are known to have lost it. Names that the owner added stay.
 * A crawler with a group that the owner wrote is left to that group.
 */
export function refreshMarkedBlock(start: Writer, purpose: Purpose, budget: Budget): Writer {
  const { except } = markedFor(start, purpose) as MarkedBlock;
  const { directory } = start;
  const isStale = (name: string): boolean =>
    includesName(except, name) ||
    (directory.named(name) !== undefined && !includesName(directory.namesFor(purpose), name));
  const repaired = withLostBans(start, purpose, budget);
  const writer = withoutListed(repaired, purpose, namesListedFor(repaired, purpose).filter(isStale), budget);
  const names = membersOf(purpose, except, directory).filter((name) => isUnnamed(writer, name));
  return withBanGroups(writer, { names, exceptions: [] }, inMarkedBlock(purpose), budget);
}

/** Restores the ban below each list of names in the block that has lost it, or has it cancelled. */
function withLostBans(writer: Writer, purpose: Purpose, budget: Budget): Writer {
  const marked = markedFor(writer, purpose) as MarkedBlock;
  const lists: { agents: Line[]; rules: Line[] }[] = [];
  let isInNames = false;
  for (const line of writer.document.lines.slice(marked.begin.number, marked.end.number - 1)) {
    if (line.kind === "user-agent" && !isInNames) lists.push({ agents: [], rules: [] });
    if (line.kind === "user-agent") lists.at(-1)?.agents.push(line);
    else if (isRule(line)) lists.at(-1)?.rules.push(line);
    if (line.kind !== "comment") isInNames = line.kind === "user-agent";
  }
  const cancelsBan = (line: Line): boolean => !isBanLine(line) && /^\/?\*?$/.test(line.value);
  const damaged = lists.filter(({ rules }) => !rules.some(isBanLine) || rules.some(cancelsBan));
  if (damaged.length === 0) return writer;

  const edits = damaged.flatMap(({ agents, rules }) => [
    insertAfter(writer.document, agents.at(-1) as Line, rules.some(isBanLine) ? [] : [ruleText(BAN, writer.style)]),
    ...writer.remove(rules.filter(cancelsBan)),
  ]);
  return firstProved(writer, onlyAffects(namesListedFor(writer, purpose)), [() => writer.after(edits)], budget);
}

/** Removes the block's groups and its markers. The owner's comments inside it stay. */
export function withoutMarkedBlock(start: Writer, purpose: Purpose, budget: Budget): Writer {
  const writer = withoutListed(start, purpose, namesListedFor(start, purpose), budget);
  const { begin, end } = markedFor(writer, purpose) as MarkedBlock;
  const between = writer.document.lines.slice(begin.number, end.number - 1);
  const edits = between.every(({ kind }) => kind === "blank")
    ? writer.removeParagraph([begin, ...between, end])
    : writer.remove([begin, end]);
  return firstProved(writer, onlySets(), [() => writer.after(edits)], budget);
}

/** Takes names out of the block. One that another marked block is for stays blocked, and moves to that block. */
function withoutListed(start: Writer, purpose: Purpose, names: readonly string[], budget: Budget): Writer {
  if (names.length === 0) return start;
  const listedIn = (writer: Writer, name: string): Block[] =>
    groupsIn(writer, purpose).filter((block) => writer.groupsNaming(name).includes(block));
  const dropAll = (): Writer =>
    names.reduce((writer, name) => writer.after(dropName(writer, name, listedIn(writer, name))), start);
  const others = markedBlocksIn(start.document)
    .filter((marked) => marked.purpose !== purpose)
    .flatMap((marked) => membersOf(marked.purpose, marked.except, start.directory));
  const attempt = (): Writer => {
    const dropped = dropAll();
    const resumed = resume(
      dropped,
      names.filter(
        (name) => !includesName(others, name) && banGroupsOf(dropped, name).every((block) => dropped.managerOf(block)),
      ),
    );
    return resumed.after(resumed.reopenLastGroup());
  };
  return firstProved(start, onlyAffects(names), [attempt], budget);
}

export const namesInMarkedBlocks = (writer: Writer): string[] =>
  markedBlocksIn(writer.document).flatMap(({ purpose }) => namesListedFor(writer, purpose));
