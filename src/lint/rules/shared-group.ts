import { splitGroup } from "../../edit/groups.ts";
import { runsTogether } from "../../syntax/blocks.ts";
import type { LintRule } from "../rule.ts";

export const sharedGroup: LintRule = {
  name: "shared-group",
  portable: true,
  fixes: "tidy",
  summary: "Several User-agent lines share one group.",
  explanation:
    "The standard allows it, but a group of one name is what the most crawlers get right. Heritrix lets crawlers that once shared a group share later rules too, and one site saw Sogou's and ByteDance's crawlers obey only once each had a group of its own.",
  example: {
    bad: "User-agent: GPTBot\nUser-agent: CCBot\nDisallow: /\n",
    good: "User-agent: GPTBot\nDisallow: /\n\nUser-agent: CCBot\nDisallow: /\n",
  },

  *check({ document, blocks }) {
    for (const block of blocks) {
      const [, second] = block.agents;
      if (!second || runsTogether(block).length > 0) continue;
      yield {
        line: second,
        message: `This group is shared by ${block.agents.length} names`,
        help: "Give each crawler a group of its own, with a copy of the rules.",
        fix: () => splitGroup(document, block),
      };
    }
  },
};
