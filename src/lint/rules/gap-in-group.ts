import { crawlerNamed } from "../../crawlers/directory.ts";
import { runsTogether } from "../../syntax/blocks.ts";
import { isEmpty, type Line } from "../../syntax/document.ts";
import { insertBefore, removeLine } from "../../syntax/edits.ts";
import { nameOf } from "../groups.ts";
import type { LintRule } from "../rule.ts";

export const gapInGroup: LintRule = {
  name: "gap-in-group",
  fixes: "mend",
  summary: "A blank line stands inside a group.",
  explanation:
    "RFC 9309 ignores blank lines. Python's `urllib.robotparser` and 1994-style crawlers end the group at one, and lose the rules below it. Between two User-agent lines, Yandex takes a blank line or a comment for the end of a group, so it is an error when one cuts Yandex off from its rules.",
  example: {
    bad: "User-agent: *\nDisallow: /admin/\n\nDisallow: /cart/\n",
    good: "User-agent: *\nDisallow: /admin/\nDisallow: /cart/\n",
  },

  *check({ document, blocks }) {
    for (const block of blocks) {
      const lastAgent = block.agents.at(-1) as Line;
      const lastRule = block.rules.at(-1);
      // A gap between groups that ran together is not inside either.
      const from = runsTogether(block).at(-1)?.number ?? 0;
      const forYandex = block.agents.find(
        (agent) => agent.number >= from && crawlerNamed(nameOf(agent))?.dialect === "yandex",
      );

      // Then the gap may be where a User-agent line went missing, and is the owner's clue to that.
      const banned = new Set(block.rules.filter(({ kind }) => kind === "disallow").map(({ value }) => value));
      const contradictsItself = block.rules.some(({ kind, value }) => kind === "allow" && banned.has(value));

      for (const line of lastRule ? block.lines : []) {
        if (!isEmpty(line) || line.number < from || line.number > (lastRule as Line).number) continue;
        if (forYandex && forYandex.number < line.number && line.number < lastAgent.number) {
          const move = [
            removeLine({ ...line, comment: "" }),
            insertBefore(document, block.lines[0] as Line, [line.comment]),
          ];
          yield {
            line,
            severity: "error",
            message: `Yandex ends the group at this ${line.kind === "blank" ? "blank line" : "comment"}, so the rules below do not bind it`,
            related: { line: forYandex, message: "left with no rules" },
            help: "Keep the User-agent lines of a group together.",
            fix: () => (line.comment ? move : [removeLine(line)]),
          };
        } else if (line.kind === "blank") {
          yield {
            line,
            message: "Older parsers end the group at this blank line",
            help: "Remove it, or put a `#` on it.",
            fix: contradictsItself ? undefined : () => [removeLine(line)],
          };
        }
      }
    }
  },
};
