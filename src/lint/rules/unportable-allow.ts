import { differences } from "../../analysis/differences.ts";
import { RuleSet } from "../../analysis/rule-set.ts";
import { groupBy } from "../../core/collections.ts";
import { rfc9309 } from "../../core/dialects/rfc9309.ts";
import { byRank } from "../../core/rule.ts";
import { shownUrl } from "../../messages/phrases.ts";
import { lineAt } from "../../syntax/document.ts";
import type { LintRule } from "../rule.ts";

export const unportableAllow: LintRule = {
  name: "unportable-allow",
  portable: true,
  isCostly: true,
  summary: "An Allow makes an exception, which 1994-style crawlers do not know.",
  explanation:
    "The original convention has only Disallow, so such crawlers stay out of the excepted paths too. That errs on the side of fetching less, and no rewrite can avoid it.",
  example: {
    bad: "User-agent: *\nAllow: /docs/public/\nDisallow: /docs/\n",
    good: "User-agent: *\nDisallow: /docs/private/\n",
  },

  *check({ document, blocks, budget }) {
    for (const block of blocks) {
      const ranked = block.rules
        .flatMap(({ kind, value, number }) => rfc9309.rules(kind === "allow", value, number))
        .sort(byRank);
      const bans = ranked.filter(({ allow, glob }) => !allow && !glob.includes("*"));
      const withAllows = ranked.filter((rule) => rule.allow || !rule.glob.includes("*"));
      if (bans.length === 0 || bans.length === withAllows.length) continue;
      const exceptions = differences(new RuleSet(rfc9309, bans), new RuleSet(rfc9309, withAllows), budget);
      for (const [number, [{ path }]] of groupBy(exceptions, ({ after }) => after?.line ?? 0)) {
        yield {
          line: lineAt(document, number),
          message: "1994-style crawlers know no Allow",
          effect: `They may not fetch ${shownUrl(path)}.`,
          help: "No rewrite can say this to them. If they matter, close only the paths around it.",
        };
      }
    }
  },
};
