import { quoted } from "../../messages/phrases.ts";
import { type Block, lastLineOf, withCommentsAbove } from "../../syntax/blocks.ts";
import type { Document, Line } from "../../syntax/document.ts";
import { type Edit, insertAfter, replace, textOf } from "../../syntax/edits.ts";
import { addresseesOf, lineAt } from "../groups.ts";
import type { LintRule } from "../rule.ts";

export const repeatedGroup: LintRule = {
  name: "repeated-group",
  severity: "info",
  portable: true,
  fixes: "tidy",
  summary: "A name has more than one group.",
  explanation:
    "RFC 9309 merges them. Python's `urllib.robotparser`, MojeekBot and 1994-style crawlers read only the first.",
  example: {
    bad: "User-agent: *\nDisallow: /admin/\n\nUser-agent: *\nDisallow: /cart/\n",
    good: "User-agent: *\nDisallow: /admin/\nDisallow: /cart/\n",
  },

  *check(context) {
    const { document } = context;
    for (const { line: firstMention, block: home, mentions } of addresseesOf(context)) {
      const later = mentions.filter(({ block }) => block !== home);
      const isAlone = ({ agents }: Block): boolean => agents.length === 1;
      // All of a name's moves meet at one place, so they are one fix.
      const movable = isAlone(home)
        ? later.filter(
            ({ line, block }) => isAlone(block) && line.value.toLowerCase() === firstMention.value.toLowerCase(),
          )
        : [];
      for (const [at, { line }] of later.entries()) {
        yield {
          line,
          message: `Some crawlers never read this second group for ${quoted(line.value)}`,
          related: { line: firstMention, message: "they stop at this one" },
          help: "Move its rules into the first group.",
          fix:
            at === 0 && movable.length > 0
              ? () =>
                  merge(
                    document,
                    home,
                    movable.map(({ block }) => block),
                  )
              : undefined,
        };
      }
    }
  },
};

function merge(document: Document, home: Block, blocks: readonly Block[]): Edit[] {
  const moved: string[] = [];
  const removals = blocks.map((block) => {
    const last = lastLineOf(block);
    const first = withCommentsAbove(document, block.lines[0] as Line);
    for (const line of document.lines.slice(first.number - 1, last.number)) {
      if (line.kind !== "user-agent" && line.kind !== "blank") moved.push(textOf(document, line));
      else if (line.comment) moved.push(line.comment);
    }
    const above = lineAt(document, first.number - 1);
    return replace({ start: above.kind === "blank" ? above.start : first.start, end: last.nextStart }, "");
  });
  return [insertAfter(document, lastLineOf(home), moved), ...removals];
}
