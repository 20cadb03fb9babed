import { quoted } from "../messages/phrases.ts";
import type { Line } from "../syntax/document.ts";
import { removeLine } from "../syntax/edits.ts";
import type { Option } from "./rule.ts";

/** When two lines conflict, the owner chooses. */
export function keepOneOf(...lines: readonly [Line, Line]): Option[] {
  return [lines, lines.toReversed() as [Line, Line]].map(([removed, kept]) => ({
    title: `Keep ${quoted(kept.content)}, and remove line ${removed.number}`,
    edits: () => [removeLine(removed)],
  }));
}
