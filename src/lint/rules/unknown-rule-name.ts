import { RULE_NAMES } from "../../findings/registry.ts";
import { suppressionsIn } from "../../findings/suppressions.ts";
import { didYouMean, quoted } from "../../messages/phrases.ts";
import type { LintRule } from "../rule.ts";

export const unknownRuleName: LintRule = {
  name: "unknown-rule-name",
  summary: "A `robotsmith-ignore` comment names no rule.",
  explanation: "A comment with a slip in the rule's name silences nothing.",
  example: {
    bad: "User-agent: *\n# robotsmith-ignore site-close\nDisallow: /\n",
    good: "User-agent: *\n# robotsmith-ignore site-closed\nDisallow: /\n",
  },

  *check({ document }) {
    for (const { comment: line, rules } of suppressionsIn(document)) {
      const unknown = rules.find((name) => !RULE_NAMES.includes(name));
      if (unknown === undefined) continue;
      const start = line.end - line.comment.length + line.comment.lastIndexOf(unknown);
      yield {
        line,
        span: { start, end: start + unknown.length },
        message: `There is no rule named ${quoted(unknown)}`,
        help: `Give rule names only, and put a reason after \`--\`.${didYouMean(unknown, RULE_NAMES)}`,
      };
    }
  },
};
