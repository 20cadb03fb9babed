import { isRule, valueSpan } from "../../syntax/document.ts";
import { replace } from "../../syntax/edits.ts";
import type { LintRule } from "../rule.ts";

/** A list's separator left after a folder, or an ampersand as HTML writes it. */
const STRAY = /(?<=\w\/)[,;]$|(?<=&)amp;(?=\w+=)/g;

export const strayPunctuation: LintRule = {
  name: "stray-punctuation",
  explains: "line",
  fixes: "mend",
  summary: "A path ends in `,` or `;`, or holds `&amp;`.",
  explanation:
    "They come from a list, from program code or from a page's source. Crawlers take them for part of the path, so the rule misses the URLs that it was meant for.",
  example: { bad: "User-agent: *\nDisallow: /admin/;\n", good: "User-agent: *\nDisallow: /admin/\n" },

  *check({ lines }) {
    const rules = lines.filter(isRule);
    const values = new Set(rules.map(({ value }) => value));
    for (const line of rules) {
      const [match] = /[,;]/.test(line.value) ? line.value.matchAll(STRAY) : [];
      const path = match && line.value.replace(STRAY, "");
      // Beside the plain rule, it is there for faulty links.
      if (!match || !path || values.has(path)) continue;
      const start = line.valueStart + match.index;
      yield {
        line,
        span: { start, end: start + match[0].length },
        message: `Crawlers read \`${match[0]}\` as part of the path`,
        help: "Remove it.",
        fix: () => [replace(valueSpan(line), path)],
      };
    }
  },
};
