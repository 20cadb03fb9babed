import { endGroupAfter } from "../../edit/groups.ts";
import { quoted } from "../../messages/phrases.ts";
import { runsTogether } from "../../syntax/blocks.ts";
import type { Line } from "../../syntax/document.ts";
import type { LintRule } from "../rule.ts";

export const mergedGroups: LintRule = {
  name: "merged-groups",
  fixes: "mend",
  summary: "A group with no Allow or Disallow runs into the next one.",
  explanation:
    "Only an Allow or Disallow line ends a run of User-agent lines (RFC 9309 section 2.2.4). Crawl-delay, Sitemap, a blank line and a comment do not. So for Google, a group that holds nothing else takes on the rules of the next group, even a ban on the whole site. Bing and Yandex keep the two apart. An empty `Disallow:` ends the group and closes nothing. Running into the `*` group is a warning.",
  example: {
    bad: "User-agent: *\nCrawl-delay: 5\n\nUser-agent: BadBot\nDisallow: /\n",
    good: "User-agent: *\nCrawl-delay: 5\nDisallow:\n\nUser-agent: BadBot\nDisallow: /\n",
  },

  *check({ document, blocks }) {
    for (const block of blocks) {
      const ban = block.rules.find(({ kind, value }) => kind === "disallow" && value !== "");
      if (!ban) continue;
      const starts = runsTogether(block);
      const lastPart = block.agents.filter(({ number }) => number >= (starts.at(-1)?.number ?? 0));
      const joinsStar = lastPart.some(({ value }) => value === "*");

      let first = block.agents[0] as Line;
      for (const next of starts) {
        const part = document.lines.slice(first.number - 1, next.number - 1);
        const agent = part.find(({ kind, value }) => kind === "user-agent" && value === "*") ?? first;
        const last = part.findLast(({ directive }) => directive?.scope === "group") ?? first;
        yield {
          line: agent,
          severity: joinsStar ? "warning" : "error",
          message: `The group for ${quoted(agent.value)} has no Allow or Disallow, so it runs into the next one`,
          related: { line: ban, message: `by the standard, this also binds ${quoted(agent.value)}` },
          help: "End the group with an empty `Disallow:`, or with the rules that it should have.",
          fix: () => endGroupAfter(document, last),
        };
        first = next;
      }
    }
  },
};
