import { quoted } from "../../messages/phrases.ts";
import { CHECK_RENDERED } from "../../messages/refusals.ts";
import { placeholderIn } from "../../syntax/source-code.ts";
import type { LintRule } from "../rule.ts";

export const templateVariable: LintRule = {
  name: "template-variable",
  explains: "line",
  summary: "A line holds a template's variable, so its real value is unknown.",
  explanation:
    "The file is a template, or was served without being rendered. Its other lines are checked, but it is never rewritten. A pattern such as `/*{{url}}`, which blocks the broken links that pages leave, is not reported. For a Sitemap line, see `invalid-sitemap`.",
  example: { bad: "User-agent: *\nDisallow: {{ admin_path }}\n", good: "User-agent: *\nDisallow: /admin/\n" },

  *check({ lines }) {
    for (const line of lines) {
      const placeholder = line.kind === "sitemap" ? undefined : placeholderIn(line);
      const at = placeholder === undefined ? -1 : line.content.indexOf(placeholder);
      if (placeholder === undefined || at === -1) continue;
      yield {
        line,
        span: { start: line.keyStart + at, end: line.keyStart + at + placeholder.length },
        message: `${quoted(placeholder)} is a template's variable, so this line cannot be checked`,
        effect: "If the file is served like this, crawlers read the variable letter for letter.",
        help: `${CHECK_RENDERED}. If the URL really has braces, write them as %7B and %7D.`,
      };
    }
  },
};
