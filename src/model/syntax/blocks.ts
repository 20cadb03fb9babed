import { rfc9309, toText } from "../../parser/index.ts";
import { type Document, isRule, type Line } from "./document.ts";

/** The lines of one group, as RFC 9309 forms it: from its first User-agent line up to the next group's. */
export interface Block {
  readonly lines: readonly Line[];
  readonly agents: readonly Line[];
  readonly rules: readonly Line[];
}

export function blocksOf(document: Document): Block[] {
  const blocks: { lines: Line[]; agents: Line[]; rules: Line[] }[] = [];
  for (const line of document.lines) {
    if (line.kind === "user-agent" && blocks.at(-1)?.rules.length !== 0) {
      blocks.push({ lines: [], agents: [], rules: [] });
    }
    const block = blocks.at(-1);
    block?.lines.push(line);
    if (line.kind === "user-agent") block?.agents.push(line);
    if (isRule(line)) block?.rules.push(line);
  }
  return blocks;
}

/** The last line that belongs to the group, rather than to the file or to whatever follows. */
export function lastLineOf(block: Block): Line {
  return block.lines.findLast((line) => line.directive?.scope === "group") as Line;
}

/** Plugins and CDNs mark the part of the file that they write. Such a comment belongs to its place, not to a line. */
const MARKER = /^#+\s*(?:begin|start|end)\b/i;

export const isMarker = ({ comment }: Line): boolean => MARKER.test(comment);

/** The first of the comment lines directly above a line, or the line itself. */
export function withCommentsAbove({ lines }: Document, line: Line, exceptMarkers = true): Line {
  let first = line;
  for (let above = lines[line.number - 2]; above?.kind === "comment"; above = lines[above.number - 2]) {
    if (exceptMarkers && isMarker(above)) break;
    first = above;
  }
  return first;
}

/**
 * The User-agent lines at which an owner would think that a new group starts: after another directive,
 * or after a gap below `*`. In a list of names, a gap is only layout.
 */
export function runsTogether({ lines }: Block): Line[] {
  const directives = lines.filter((line) => line.hasColon || line.directive);
  return directives.filter((line, at) => {
    const previous = directives[at - 1];
    if (line.kind !== "user-agent" || previous === undefined) return false;
    return (
      previous.kind !== "user-agent" ||
      (previous.value === "*" && line.value !== "*" && line.number > previous.number + 1)
    );
  });
}

/** Whether the last of the merged groups is for `*`. All the merged groups get that group's rules. */
export function runsIntoStar(block: Block): boolean {
  const lastStart = runsTogether(block).at(-1)?.number ?? 0;
  return block.agents.some(({ number, value }) => value === "*" && number >= lastStart);
}

/** The lower-case name that a User-agent line gives. */
export function nameOf(agent: Pick<Line, "value">): string {
  return rfc9309.namesInValue(toText(agent.value))[0] ?? "";
}
