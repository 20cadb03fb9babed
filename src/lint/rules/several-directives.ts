import { rewriteLine } from "../../syntax/edits.ts";
import type { LintRule } from "../rule.ts";

const KEY = "(?:user-agent|disallow|(?<!dis)allow|sitemap|crawl-delay)";
/** Set off by a blank on one side, so that a path such as /wiki/Sitemap:Help is left alone. */
const NEXT_KEY = new RegExp(`(?<=[ \\t])(?=${KEY} ?:)|(?=${KEY}:[ \\t/])|(?<=\\\\n|\\*)(?=${KEY}:)`, "i");
const SEPARATOR = /(?:\\r|\\n|<br ?\/?>|[;,| \t]){1,8}$/;

export const severalDirectives: LintRule = {
  name: "several-directives",
  explains: "line",
  fixes: "mend",
  summary: "Several directives share a line.",
  explanation:
    "Each directive needs a line of its own. Crawlers take everything after the first colon for one value. This happens when line breaks are lost in copying, or when a program writes `\\n` or `<br>` in place of them.",
  example: { bad: "User-agent: * Disallow: /admin/\n", good: "User-agent: *\nDisallow: /admin/\n" },

  *check({ document, lines }) {
    for (const line of lines) {
      const at = line.directive && line.hasColon ? ` ${line.value}`.search(NEXT_KEY) - 1 : -1;
      if (at < 0) continue;
      const first = document.octets.slice(line.keyStart, line.valueStart + at);
      const parts = [first, ...line.value.slice(at).split(NEXT_KEY)].map((part) => part.replace(SEPARATOR, ""));
      yield {
        line,
        span: { start: line.valueStart + at, end: line.valueEnd },
        message: `A second directive on this line is read as part of the ${line.directive?.key} value`,
        help: "Put each directive on a line of its own.",
        fix: () => [rewriteLine(document, line, parts)],
      };
    }
  },
};
