/** Gives crawlers a group that no other crawler shares, so that its rules can change alone. */

import { type Budget, byTheStandard, settingsOf } from "../../model/analysis/index.ts";
import {
  type Block,
  type Document,
  type Edit,
  insertBefore,
  type Line,
  nameOf,
  removeWhole,
  textOf,
} from "../../model/syntax/index.ts";
import { groupBy, toOctets } from "../../parser/index.ts";
import {
  COMMENTS,
  type Group,
  isBanLine,
  isOnlyFor,
  type RuleLine,
  settingsOnlyFor,
  type Writer,
} from "../edit/index.ts";
import { rulesObeyedBy } from "./banned.ts";
import { commentForCopiedBan } from "./blocked-by-edit.ts";
import { isInside, markedBlocksIn } from "./marked-blocks.ts";
import { profileOf } from "./proof.ts";

export const copyOf = ({ octets }: Document, line: Line): RuleLine => ({
  allow: line.kind === "allow",
  pattern: line.value,
  written: octets.slice(line.start, line.valueEnd),
});

/** The group that gives a crawler by name the rules and settings that it has now. */
function groupOfItsOwn(writer: Writer, name: string, budget: Budget): Omit<Group, "names"> {
  const { directory, file, document } = writer;
  const agent = profileOf(name, directory);
  const written = rulesObeyedBy(writer, agent);
  // An empty rule says nothing, except that for Yandex it cancels a ban.
  const copies = written
    .filter(({ value }) => value !== "" || written.some(isBanLine))
    .map((line) => copyOf(document, line));
  const rules = [...groupBy(copies, (copy) => copy.written).values()].map(([first]) => first);
  const settings = [...settingsOf(file).forCrawler(byTheStandard(agent), budget)].flatMap(([key, values]) =>
    values.map((value) => ({ key, value: toOctets(value) })),
  );
  // The comment lets the copy of a ban be lifted with the original.
  const banComment = commentForCopiedBan(writer, name);
  if (banComment) return { comments: [banComment], rules, settings };
  const isWorthComment = rules.some(({ allow, pattern }) => !allow && pattern !== "/");
  return { comments: isWorthComment ? [COMMENTS.copied] : [], rules, settings };
}

/** Adds a group for each crawler that has none. With `splitsShared`, a crawler that shares a group moves to a new one. */
export function withOwnGroups(writer: Writer, names: readonly string[], splitsShared: boolean, budget: Budget): Writer {
  const isShared = (block: Block): boolean => splitsShared && !isOnlyFor(names, block) && !writer.managerOf(block);
  const marked = markedBlocksIn(writer.document);
  const newcomers = names.flatMap((name) => {
    const blocks = writer.groupsNaming(name);
    const shared = blocks.filter(isShared);
    if (blocks.length > 0 && shared.length === 0) return [];
    const lines = shared.flatMap(({ agents }) => agents.filter((line) => nameOf(line) === name.toLowerCase()));
    const group = groupOfItsOwn(writer, name, budget);
    // A comment on the name moves with it.
    const comments = [...lines.flatMap(({ comment }) => comment || []), ...(group.comments ?? [])];
    const purpose = marked.find((each) => lines.some((line) => isInside(each, line)))?.purpose;
    return { name: lines[0]?.value ?? name, lines, purpose, group: { ...group, comments } };
  });
  const left = new Set(names.flatMap((name) => writer.groupsNaming(name).filter(isShared)));
  const rest = writer.after([
    ...newcomers.flatMap(({ lines }) => lines.map(removeWhole)),
    ...writer.remove([...left].flatMap((block) => settingsOnlyFor(names, block))),
  ]);
  // A crawler that leaves the list of a marked block stays inside that block, so that it is unblocked with its purpose.
  return [...groupBy(newcomers, ({ purpose }) => purpose)].reduce((each, [purpose, placed]) => {
    const alike = [...groupBy(placed, ({ group }) => JSON.stringify(group)).values()];
    const groups = alike.map((all) => ({ ...all[0].group, names: all.map(({ name }) => name) }));
    const end = markedBlocksIn(each.document).find((block) => block.purpose === purpose)?.end;
    return each.after(end ? [insertBefore(each.document, end, ["", ...each.linesOf(groups)])] : each.append(groups));
  }, rest);
}

/** Takes a name out of these groups, and removes a group that had no other. The owner's comments and sitemaps stay. */
export function dropName(writer: Writer, name: string, blocks: readonly Block[]): Edit[] {
  return blocks.flatMap((block) => {
    if (isOnlyFor([name], block))
      return writer.removeParagraph(block.lines.filter(({ directive }) => directive?.scope === "group"));
    // For Yandex a comment between two names would end the group, so it goes above them all.
    const lines = block.agents.filter((line) => nameOf(line) === name.toLowerCase());
    const comments = lines.flatMap((line) => (line.comment ? `# ${textOf(writer.document, line).trimStart()}` : []));
    return [
      insertBefore(writer.document, block.lines[0] as Line, comments),
      ...lines.map(removeWhole),
      ...writer.remove(settingsOnlyFor([name], block)),
    ];
  });
}
