import type { Budget } from "../../analysis/budget.ts";
import { differences } from "../../analysis/differences.ts";
import { RuleSet } from "../../analysis/rule-set.ts";
import { rfc9309 } from "../../core/dialects/rfc9309.ts";
import { byRank, type Rule } from "../../core/rule.ts";
import { reorderLines } from "../../edit/groups.ts";
import { msg } from "../../messages/message.ts";
import { shownUrl } from "../../messages/phrases.ts";
import { lineAt } from "../../syntax/document.ts";
import type { LintRule } from "../rule.ts";

export const orderDependent: LintRule = {
  name: "order-dependent",
  portable: true,
  fixes: "tidy",
  isCostly: true,
  example: {
    bad: "User-agent: *\nAllow: /\nDisallow: /admin/\n",
    good: "User-agent: *\nDisallow: /admin/\nAllow: /\n",
  },

  *check({ document, blocks, budget }) {
    for (const block of blocks) {
      const rules = block.rules.flatMap(({ kind, value, number }) => rfc9309.rules(kind === "allow", value, number));
      if (new Set(rules.map(({ allow }) => allow)).size < 2) continue;
      const ranked = rules.toSorted(byRank);
      const conflicts = [...differences(new RuleSet(rfc9309, rules), new RuleSet(rfc9309, ranked), budget)];
      const [conflict] = conflicts.sort((a, b) => Number(a.after?.line) - Number(b.after?.line));
      if (!conflict?.before || !conflict.after) continue;
      const { before: first, after: longest, path } = conflict;
      yield {
        line: lineAt(document, longest.line),
        message: msg("order-dependent"),
        effect: msg("order-dependent.effect", longest.allow, shownUrl(path)),
        related: { line: lineAt(document, first.line), message: msg("stops-here") },
        help: msg("order-dependent.help"),
        fix: () => reorderLines(document, block.rules, agreedOrder(rules, ranked, budget)),
      };
    }
  },
};

/** The lines' numbers, with each hidden rule moved up until none is. Moving one can hide another. */
function agreedOrder(rules: readonly Rule[], ranked: readonly Rule[], budget: Budget): number[] {
  const longestFirst = new RuleSet(rfc9309, ranked);
  const order = [...rules];
  for (let hasMoved = true; hasMoved; ) {
    hasMoved = false;
    for (const { before, after } of [...differences(new RuleSet(rfc9309, [...order]), longestFirst, budget)]) {
      const [to, from] = [order.indexOf(before as Rule), order.indexOf(after as Rule)];
      if (!budget.spend(order.length / 4) || from < to) continue;
      order.splice(to, 0, ...order.splice(from, 1));
      hasMoved = true;
    }
  }
  return budget.isSpent ? [] : [...new Set(order.map(({ line }) => line))];
}
