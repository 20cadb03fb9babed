import { GOOGLE_LINE_LIMIT } from "../../core/dialects/google.ts";
import { SIZE_LIMIT } from "../../core/octets.ts";
import { counted } from "../../messages/phrases.ts";
import { isRule } from "../../syntax/document.ts";
import type { LintRule } from "../rule.ts";

const YANDEX_MOST_RULES = 2048;
const YANDEX_LONGEST_RULE = 1024;

export const overLimit: LintRule = {
  name: "over-limit",
  summary: "The file, or a line of it, is longer than crawlers read.",
  explanation:
    "Google ignores everything after 500 KiB, and after 16,663 bytes of a line. Yandex is reported to treat a file over 500 KB as allowing everything. Its own limits of 2,048 rules and 1,024 characters a rule are warnings, because what it does past them is not documented.",
  example: {
    bad: "User-agent: *\nDisallow: /item/1\nDisallow: /item/2\n# and 40,000 more\n",
    good: "User-agent: *\nDisallow: /item/\n",
    octets: `User-agent: *\n${"Disallow: /item/1\n".repeat(40_000)}`,
  },

  *check({ document }) {
    const help = "Replace long lists of URLs with their common prefix or a wildcard.";
    const last = document.lines.at(-1);
    if (last && document.octets.length > SIZE_LIMIT) {
      const effect = "Googlebot ignores every line below this one. Yandex is reported to ignore the whole file.";
      yield {
        line: last,
        cause: "size",
        message: "The file passes the limit of 500 KiB after this line",
        effect,
        help,
      };
      return;
    }
    const rules = document.lines.filter(isRule);
    const firstTooMany = rules[YANDEX_MOST_RULES];
    if (firstTooMany) {
      const message = `The file has ${counted(rules.length, "rule")}, and Yandex's limit of 2,048 ends here`;
      yield { line: firstTooMany, cause: "count", severity: "warning", message, help };
    }
    for (const line of rules) {
      if (line.valueEnd - line.start > GOOGLE_LINE_LIMIT) {
        const effect = "Googlebot cuts the line there, which makes the rule wider.";
        yield {
          line,
          message: "This line is longer than the 16,663 bytes that Google reads",
          effect,
          help: "Shorten the path.",
        };
      } else if (line.value.length > YANDEX_LONGEST_RULE) {
        yield {
          line,
          severity: "warning",
          message: "This rule is longer than Yandex's limit of 1,024 characters",
          help: "Shorten the path.",
        };
      }
    }
  },
};
