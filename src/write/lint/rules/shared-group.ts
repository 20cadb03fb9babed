import { msgWith, numeral } from "../../../messages/index.ts";
import { runsTogether } from "../../../model/syntax/index.ts";
import { splitGroup } from "../../edit/index.ts";
import { defineRule } from "../rule.ts";

const messages = {
  "shared-group": (count: number) => `This group is shared by ${numeral(count)} names`,
  "shared-group.help": "Give each crawler a group of its own, with a copy of the rules.",
};
const msg = msgWith(messages);

export const sharedGroup = defineRule({
  name: "shared-group",
  severity: "info",
  portable: true,
  fixes: "tidy",
  messages,
  reference: {
    summary: "Several User-agent lines share one group.",
    explanation:
      "The standard allows it, but more crawlers read a group with one name correctly. Heritrix lets crawlers that once shared a group share later rules too, and one site saw Sogou's and ByteDance's crawlers obey only when each had a group of its own.",
  },
  example: {
    bad: "User-agent: GPTBot\nUser-agent: CCBot\nDisallow: /\n",
    good: "User-agent: GPTBot\nDisallow: /\n\nUser-agent: CCBot\nDisallow: /\n",
  },

  *check({ blocks, writer }) {
    for (const block of blocks) {
      const [, second] = block.agents;
      if (!second || runsTogether(block).length > 0) continue;
      yield {
        line: second,
        message: msg("shared-group", block.agents.length),
        help: msg("shared-group.help"),
        fix: () => splitGroup(writer(), block),
      };
    }
  },
});
