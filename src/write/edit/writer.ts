import { isPatternWithin, type RobotsFile } from "../../model/analysis/index.ts";
import type { Directory } from "../../model/crawlers/index.ts";
import {
  applyEdits,
  type Block,
  blocksOf,
  type Document,
  type Edit,
  insertAfter,
  insertBefore,
  isEmpty,
  isMarker,
  type Line,
  lastLineOf,
  lineAt,
  type ManagedBlock,
  managedBlockAt,
  managedBlocksIn,
  nameOf,
  removeWhole,
  replace,
  runsTogether,
  withCommentsAbove,
} from "../../model/syntax/index.ts";
import { engineNamed, isRooted, rfc9309, type Selection } from "../../parser/index.ts";
import {
  COMMENTS,
  type Group,
  groupLines,
  isBanComment,
  isOwnComment,
  mostCommon,
  ruleText,
  type Style,
  styleOf,
} from "./group-lines.ts";
import { inOrder, isBanLine, type RuleLine } from "./rule-lines.ts";

/** Above this many names, they share one group even in a file that gives each its own. */
const MAX_SEPARATE_GROUPS = 5;

/** One site saw these operators' crawlers obey only a group that had no other name. */
const NEED_OWN_GROUP = [engineNamed("sogou").operator, engineNamed("toutiao").operator];

/**
 * The one writer of groups in an existing file. It knows where new lines go, and spells them in the file's style.
 * Its methods give edits, and `after` gives the writer of the edited file.
 *
 * @example
 * const writer = new Writer(file);
 * const ban = { names: ["GPTBot"], rules: [{ allow: false, pattern: "/" }] };
 * writer.after(writer.append([ban])).file; // The file, with that group below its last one.
 */
export class Writer {
  readonly file: RobotsFile;
  readonly directory: Directory;
  /** The file's document, with the line break that most of its lines have. */
  readonly document: Document;
  readonly blocks: readonly Block[];
  readonly managed: readonly ManagedBlock[];
  readonly style: Style;
  readonly #blockAt = new Map<number, Block>();

  constructor(file: RobotsFile) {
    this.file = file;
    this.directory = file.directory;
    const breaks = file.octets.match(/\r?\n/g) ?? [file.document.lineBreak];
    this.document = { ...file.document, lineBreak: mostCommon(breaks) ?? "\n" };
    this.blocks = blocksOf(file.document);
    this.managed = managedBlocksIn(file.document);
    this.style = styleOf(file.document);
    for (const block of this.blocks) for (const { number } of block.agents) this.#blockAt.set(number, block);
  }

  /** A file that has no final line break stays without one, also when its last lines are removed. */
  after(edits: readonly Edit[]): Writer {
    if (edits.length === 0) return this;
    const { octets } = this.file;
    const edited = applyEdits(octets, [edits]);
    const isOpenEnded = this.document.lines.at(-1)?.end === octets.length;
    return new Writer(this.file.withOctets(isOpenEnded ? edited.replace(/(?:\r\n|\r|\n)$/, "") : edited));
  }

  /** The groups of these User-agent lines. */
  groupsOf(selection: Selection): Block[] {
    return selection.flatMap(({ line }) => this.#blockAt.get(line) ?? []);
  }

  /** The groups that have a line for exactly this name. */
  groupsNaming(name: string): Block[] {
    const key = name.toLowerCase();
    const blocks = new Set(this.groupsOf(this.file.reading(rfc9309).index.get(key) ?? []));
    return [...blocks].filter(({ agents }) => agents.some((line) => nameOf(line) === key));
  }

  /** The managed block that overlaps this group, if another tool writes any of its lines. */
  managerOf(block: Block): ManagedBlock | undefined {
    const first = block.lines[0] as Line;
    const last = lastLineOf(block);
    return this.managed.find((managed) => managed.first <= last.number && first.number <= managed.last);
  }

  needsOwnGroup(name: string): boolean {
    return NEED_OWN_GROUP.includes(this.directory.named(name)?.operator ?? "");
  }

  /** The lines of new groups, with blank lines between them. Names share a group if the file has such groups, or if they are many. */
  linesOf(groups: readonly Group[], sharesGroups = this.#hasSharedGroups()): string[] {
    const written = groups.flatMap((group) => {
      const isShared = sharesGroups || group.names.length > MAX_SEPARATE_GROUPS;
      const together = isShared ? group.names.filter((name) => !this.needsOwnGroup(name)) : [];
      const lists = [together, ...group.names.filter((name) => !together.includes(name)).map((name) => [name])];
      return lists.filter(({ length }) => length > 0).map((names) => groupLines({ ...group, names }, this.style));
    });
    return written.flatMap((lines, at) => (at === 0 ? lines : ["", ...lines]));
  }

  #hasSharedGroups(): boolean {
    return this.blocks.some(({ agents, rules }) => agents.length > 1 && rules.length > 0);
  }

  /** Adds groups below the last one: above the sitemaps that close the file, or else at its end. */
  append(groups: readonly Group[], added = this.linesOf(groups)): Edit[] {
    if (added.length === 0) return [];
    const { document } = this;
    const footer = this.#footer();
    const closing = this.closeLastGroup(groups.flatMap(({ names }) => names));
    if (footer) return [...closing, insertBefore(document, footer, [...added, ""])];
    // Blank lines at the end stay at the end, so that removing the groups again gives the same bytes.
    const last = document.lines.findLast(({ kind }) => kind !== "blank");
    if (last) return [...closing, insertAfter(document, last, ["", ...added])];
    return [document.lines[0] ? insertBefore(document, document.lines[0], added) : this.atEnd(added)];
  }

  /** Adds lines at the very end. */
  atEnd(lines: readonly string[]): Edit {
    const { octets, lineBreak } = this.document;
    const last = this.document.lines.at(-1);
    const text = lines.join(lineBreak);
    return replace(
      { start: octets.length, end: octets.length },
      last && last.end === octets.length ? lineBreak + text : text + lineBreak,
    );
  }

  /** The first line of the sitemaps and the like that are set apart at the end, with their comments. */
  #footer(): Line | undefined {
    const { lines } = this.document;
    const isOfFile = (line: Line): boolean =>
      (isEmpty(line) || line.directive?.scope === "file") && !isMarker(line) && !managedBlockAt(this.managed, line);
    const tail = lines.slice(lines.findLastIndex((line) => !isOfFile(line)) + 1);
    const first = tail.find(({ directive }) => directive);
    const heading = first && withCommentsAbove(this.document, first);
    return heading && this.blocks.length > 0 && lines[heading.number - 2]?.kind === "blank" ? heading : undefined;
  }

  /** A last group without a rule would merge with a new one. If another tool writes it, it is closed below that tool's marker. */
  closeLastGroup(newNames: readonly string[]): Edit[] {
    const block = this.blocks.at(-1);
    if (!block || block.rules.length > 0) return [];
    const last = Math.max(lastLineOf(block).number, this.managerOf(block)?.last ?? 0);
    return [insertAfter(this.document, lineAt(this.document, last), this.closingLines(block.agents, newNames))];
  }

  /** Removes the lines that `closeLastGroup` added, if no group follows them any more. */
  reopenLastGroup(): Edit[] {
    const [rule, another] = this.blocks.at(-1)?.rules ?? [];
    const isClosing = rule?.value === "" && !another && this.#withOwnComment(rule).comment === COMMENTS.closing;
    return isClosing ? this.remove([rule]) : [];
  }

  /** The lines that end a group without rules. `newNames` are about to get another group. */
  closingLines(agents: readonly Line[], newNames: readonly string[] = []): string[] {
    const { index } = this.file.reading(rfc9309);
    const isRepeated = (name: string): boolean =>
      (index.get(name)?.length ?? 0) > 1 || newNames.some((other) => other.toLowerCase() === name);
    // For Yandex an empty Disallow would cancel a ban in another group of the same name. Every parser ignores an empty Allow.
    return [COMMENTS.closing, this.style(agents.map(nameOf).some(isRepeated) ? "Allow" : "Disallow", "")];
  }

  /**
   * Adds rules to a group, and removes the `unwanted` lines. A rule that the group has is not added again.
   * Some parsers take the first matching rule, so each new rule goes above the opposite rules that it is an exception to.
   */
  changeRules(block: Block, rules: readonly RuleLine[], unwanted: readonly Line[] = [], comment?: string): Edit[] {
    const { document } = this;
    // A lone empty rule only kept the group from being empty.
    const hasFiller = block.rules.length === 1 && block.rules[0]?.value === "" && rules.some(({ allow }) => !allow);
    const removed = hasFiller ? block.rules : unwanted;
    const kept = block.rules.filter((line) => !removed.includes(line));
    const present = new Set(kept.map(({ kind, value }) => `${kind === "allow"} ${value}`));
    const added = inOrder(rules.filter(({ allow, pattern }) => !present.has(`${allow} ${pattern}`)));
    const removals = [...this.remove(removed), ...(removed.some(isBanLine) ? this.#withoutBanComment(block) : [])];
    if (added.length === 0) return removals;
    const lines = [...(comment ? [comment] : []), ...added.map((rule) => ruleText(rule, this.style))];

    const anchor = block.rules.find((line) => removed.includes(line) || added.some((rule) => hides(line, rule)));
    if (anchor) {
      // The group's own exceptions to the new rules must stay above those.
      const inner = kept.filter((line) => line.number > anchor.number && added.some((rule) => isInside(line, rule)));
      const hasException = inner.some((line) => added.some((rule) => isInside(line, rule) && isOpposite(line, rule)));
      const moved = (hasException ? inner : []).map((line) => ({ first: withCommentsAbove(document, line), line }));
      const above = moved.map(({ first, line }) => document.octets.slice(first.start, line.end));
      return [
        insertBefore(document, this.#withOwnComment(anchor), [...above, ...lines]),
        ...moved.map(({ first, line }) => replace({ start: first.start, end: line.nextStart }, "")),
        ...removals,
      ];
    }
    const last = block.rules.findLast((line) => added.every((rule) => !isOpposite(line, rule))) ?? block.rules.at(-1);
    // Some crawlers merge neighbouring groups that have no rules and others do not, so each of those gets the lines.
    return (last ? [last] : lastLinesOfParts(block)).map((line) => insertAfter(document, line, lines));
  }

  /** Removes lines, with the comments that were written for them. A line with the owner's comment is commented out instead. */
  remove(lines: readonly Line[]): Edit[] {
    const all = new Set(lines.flatMap((line) => [this.#withOwnComment(line), line]));
    return [...all].map((line) =>
      line.comment && line.content ? replace({ start: line.keyStart, end: line.keyStart }, "# ") : removeWhole(line),
    );
  }

  /** As `remove`, for a whole paragraph. The blank line that set it apart goes too, as `append` had added it. */
  removeParagraph(lines: readonly Line[]): Edit[] {
    const all = this.document.lines;
    const above = all[this.#withOwnComment(lines[0] as Line).number - 2];
    const below = all[Number(lines.at(-1)?.number)];
    const isAlone = (above?.kind ?? "blank") === "blank" && (below?.kind ?? "blank") === "blank";
    const gap = isAlone && lines.every(({ content, comment }) => !content || !comment) ? (above ?? below) : undefined;
    return [...(gap ? [removeWhole(gap)] : []), ...this.remove(lines)];
  }

  /** The comment that was written for a group, if it has one. */
  commentOf({ lines: [first] }: Block): string | undefined {
    const above = this.#withOwnComment(first as Line);
    return above === first ? undefined : above.comment;
  }

  #withoutBanComment({ lines: [first] }: Block): Edit[] {
    const above = this.#withOwnComment(first as Line);
    return isBanComment(above.comment) ? [removeWhole(above)] : [];
  }

  /** The comment that was written for this line, or else the line. */
  #withOwnComment(line: Line): Line {
    const above = this.document.lines[line.number - 2];
    return above?.kind === "comment" && isOwnComment(above.comment) ? above : line;
  }
}

/** To a first-match parser, an empty Disallow allows everything. */
const isOpposite = ({ kind, value }: Line, { allow }: RuleLine): boolean =>
  (kind === "allow" || value === "") !== allow;

/** Whether a first-match parser that meets the line first would never get to the rule. */
function hides(line: Line, rule: RuleLine): boolean {
  const covers = line.value === "" ? line.kind === "disallow" : isPatternWithin(rule.pattern, line.value);
  return covers && isOpposite(line, rule);
}

const isInside = ({ value }: Line, { pattern }: RuleLine): boolean =>
  isRooted(value) && value.length > pattern.length && isPatternWithin(value, pattern);

/** The last line of each group that an owner sees in a block. */
function lastLinesOfParts(block: Block): Line[] {
  const ends = [...runsTogether(block).map(({ number }) => number), Number.POSITIVE_INFINITY];
  return ends.map(
    (end) => block.lines.findLast((line) => line.number < end && line.directive?.scope === "group") as Line,
  );
}
