import { differences } from "../../analysis/differences.ts";
import type { RuleSet } from "../../analysis/rule-set.ts";
import { rfc9309 } from "../../core/dialects/rfc9309.ts";
import { moveGroupAbove } from "../../edit/groups.ts";
import { quoted } from "../../messages/phrases.ts";
import { type Addressee, addresseesOf } from "../groups.ts";
import type { LintRule } from "../rule.ts";

export const shadowedAgent: LintRule = {
  name: "shadowed-agent",
  portable: true,
  fixes: "tidy",
  isCostly: true,
  summary: "A name contains the name of an earlier group.",
  explanation:
    "Python's `urllib.robotparser` and 1994-style crawlers take the first group whose name occurs anywhere in their own. So a group for `Googlebot` hides a later one for `Googlebot-Image`. Putting the longer name first suits everyone.",
  example: {
    bad: "User-agent: Googlebot\nDisallow: /drafts/\n\nUser-agent: Googlebot-Image\nDisallow: /\n",
    good: "User-agent: Googlebot-Image\nDisallow: /\n\nUser-agent: Googlebot\nDisallow: /drafts/\n",
  },

  *check(context) {
    const { file, document, budget } = context;
    const addressees = addresseesOf(context).filter(({ name }) => name !== "*");
    const rulesOf = ({ selection }: Addressee): RuleSet => file.rulesOf(rfc9309, selection, budget);
    for (const [at, later] of addressees.entries()) {
      if (!budget.spend(at)) return;
      const earlier = addressees.find(({ name }) => later.name.includes(name));
      if (
        !earlier ||
        earlier.block === later.block ||
        differences(rulesOf(earlier), rulesOf(later), budget).next().done
      )
        continue;
      yield {
        line: later.line,
        message: `Older parsers give ${quoted(later.line.value)} an earlier group`,
        related: { line: earlier.line, message: "this name is part of that one" },
        help: "Move the group with the longer name up.",
        fix: later.block.rules.length > 0 ? () => moveGroupAbove(document, later.block, earlier.block) : undefined,
      };
    }
  },
};
