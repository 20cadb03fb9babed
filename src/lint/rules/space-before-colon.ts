import { replace } from "../../syntax/edits.ts";
import type { LintRule } from "../rule.ts";

export const spaceBeforeColon: LintRule = {
  name: "space-before-colon",
  fixes: "mend",
  summary: "A space stands between the key and its colon.",
  explanation: "RFC 9309 allows it and search engines accept it, but Heritrix and Go's temoto/robotstxt skip the line.",
  example: { bad: "User-agent: *\nDisallow : /admin/\n", good: "User-agent: *\nDisallow: /admin/\n" },

  *check({ document, lines }) {
    for (const line of lines) {
      if (!line.directive || !line.hasColon || document.octets[line.keyEnd] === ":") continue;
      const span = { start: line.keyEnd, end: document.octets.indexOf(":", line.keyEnd) };
      yield {
        line,
        span,
        message: "A space stands before the colon",
        effect: "Search engines accept it, but Heritrix and Go's temoto/robotstxt skip the line.",
        help: "Remove the space.",
        fix: () => [replace(span, "")],
      };
    }
  },
};
