import { isRule, valueSpan } from "../../syntax/document.ts";
import { type Edit, replace } from "../../syntax/edits.ts";
import type { LintRule } from "../rule.ts";

export const unportableWildcard: LintRule = {
  name: "unportable-wildcard",
  portable: true,
  fixes: "tidy",
  summary: "A rule uses `*` or `$`, which older parsers lack.",
  explanation:
    "Python's `urllib.robotparser`, Wget and 1994-style crawlers match them as plain characters, so the rule does nothing for them. A `*` at the end adds nothing and has a fix. Other patterns cannot be said without wildcards.",
  example: { bad: "User-agent: *\nDisallow: /admin/*\n", good: "User-agent: *\nDisallow: /admin/\n" },

  *check({ lines }) {
    for (const line of lines.filter(isRule)) {
      if (!/\*|\$$/.test(line.value)) continue;
      const prefix = /^([^*]*)\*+\$?$/.exec(line.value)?.[1];
      const common = { line, span: valueSpan(line) };
      if (prefix === undefined || prefix.endsWith("$")) {
        const effect = "Python's urllib.robotparser, Wget and 1994-style crawlers ignore the rule.";
        const help = "No rewrite can say this to them. If they matter, keep such URLs under a folder of their own.";
        yield { ...common, message: "Older parsers know no wildcards", effect, help };
      } else {
        const fix = (): Edit[] => [replace(valueSpan(line), prefix || "/")];
        yield {
          ...common,
          cause: "needless",
          message: "A final `*` hides this rule from older parsers",
          help: "Leave it out: every rule is a prefix.",
          fix,
        };
      }
    }
  },
};
