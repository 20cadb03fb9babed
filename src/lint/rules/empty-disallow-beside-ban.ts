import { removeLine } from "../../syntax/edits.ts";
import { keepOneOf } from "../conflicts.ts";
import type { LintRule } from "../rule.ts";

export const emptyDisallowBesideBan: LintRule = {
  name: "empty-disallow-beside-ban",
  fixes: "mend",
  summary: 'A group has an empty `Disallow:`, which means "allow everything", and also closes something.',
  explanation:
    "Google ignores the empty line. Yandex lets it cancel `Disallow: /`, which makes it an error, and leaves the choice between the two to the owner. Python's `urllib.robotparser` and other first-match readers stop at it and allow everything below. After all the bans it does nothing, and is an info.",
  example: { bad: "User-agent: *\nDisallow:\nDisallow: /admin/\n", good: "User-agent: *\nDisallow: /admin/\n" },

  *check({ document, blocks }) {
    for (const { rules } of blocks) {
      const bans = rules.filter(({ kind, value }) => kind === "disallow" && value !== "");
      const siteBan = bans.find(({ value }) => /^\/\*?$/.test(value));
      const lastBan = bans.at(-1);
      if (!lastBan) continue;
      for (const line of rules.filter(({ kind, value }) => kind === "disallow" && value === "")) {
        // Then the line was wrapped, and its path stands below.
        const isWrapped = document.lines[line.number]?.content.startsWith("/");
        const fix = isWrapped ? undefined : () => [removeLine(line)];
        yield {
          line,
          severity: siteBan ? "error" : line.number < lastBan.number ? "warning" : "info",
          message: "An empty Disallow allows everything, but this group also closes something",
          related: {
            line: siteBan ?? lastBan,
            message: siteBan ? "for Yandex, it cancels this" : "it contradicts this",
          },
          ...(siteBan
            ? { help: "Remove the one of the two that you do not mean.", choices: keepOneOf(line, siteBan) }
            : { help: isWrapped ? "Join it with the path on the next line." : "Remove the empty line.", fix }),
        };
      }
    }
  },
};
