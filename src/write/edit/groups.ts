/** Moves and splits the groups that a file has. Each operation gives edits that keep the file's comments and line breaks; `judgeEdit` says what they do. */

import {
  type Block,
  type Document,
  type Edit,
  insertAfter,
  insertBefore,
  type Line,
  lastLineOf,
  lineAt,
  replace,
  type Span,
  textOf,
  withCommentsAbove,
} from "../../model/syntax/index.ts";
import { SIZE_LIMIT } from "../../parser/index.ts";
import type { Writer } from "./writer.ts";

/** Moves the lines of other groups to the end of this one, and drops their User-agent lines. */
export function mergeGroups(document: Document, home: Block, others: readonly Block[]): Edit[] {
  const moved = others
    .flatMap((block) => document.lines.slice(headingOf(document, block).number - 1, lastLineOf(block).number))
    .map((line) => (line.kind === "user-agent" || line.kind === "blank" ? line.comment : textOf(document, line)));
  return [
    insertAfter(document, lastLineOf(home), moved.filter(Boolean)),
    ...others.map((block) => removeGroup(document, block)),
  ];
}

export function moveGroupAbove(document: Document, block: Block, other: Block): Edit[] {
  const heading = headingOf(document, other);
  // Comments at the very top are about the file, and stay there.
  const target = heading.number === 1 ? (other.lines[0] as Line) : heading;
  const text = document.octets.slice(headingOf(document, block).start, lastLineOf(block).end);
  return [insertBefore(document, target, [text, ""]), removeGroup(document, block)];
}

/** Gives each of a group's names a copy of its rules. Gives no edit when the copies could not fit in a file. */
export function splitGroup({ document, style }: Writer, block: Block): Edit[] {
  const body = document.lines.slice((block.agents.at(-1) as Line).number, lastLineOf(block).number);
  const copyOf = (line: Line): string[] => {
    // A comment that silences a rule must go with each copy of its line.
    if (line.comment.includes("robotsmith-ignore")) return [textOf(document, line)];
    return line.directive?.scope === "group" ? [line.content] : [];
  };
  const contents = [...body.flatMap(copyOf), ...(block.rules.length > 0 ? [] : [style("Disallow", "")])];
  if (contents.join().length * block.agents.length >= SIZE_LIMIT) return [];
  return block.agents.slice(0, -1).map((agent) => {
    const hasGapBelow = document.lines[agent.number]?.kind === "blank";
    return insertAfter(document, agent, hasGapBelow ? contents : [...contents, ""]);
  });
}

/** Puts the lines, each with its comments, into the places that they had between them, in the order of these numbers. */
export function reorderLines(document: Document, lines: readonly Line[], order: readonly number[]): Edit[] {
  const spanOf = (line: Line): Span => ({ start: withCommentsAbove(document, line).start, end: line.end });
  const moving = new Set(order);
  return lines
    .filter(({ number }) => moving.has(number))
    .flatMap((place, at) => {
      const { start, end } = spanOf(lineAt(document, order[at] as number));
      return order[at] === place.number ? [] : replace(spanOf(place), document.octets.slice(start, end));
    });
}

const headingOf = (document: Document, block: Block): Line => withCommentsAbove(document, block.lines[0] as Line);

/** With its heading comments, and the blank line above them. */
function removeGroup(document: Document, block: Block): Edit {
  const heading = headingOf(document, block);
  const above = document.lines[heading.number - 2];
  return replace({ start: (above?.kind === "blank" ? above : heading).start, end: lastLineOf(block).nextStart }, "");
}
