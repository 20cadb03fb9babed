import { quoted } from "../../messages/phrases.ts";
import { keySpan } from "../../syntax/document.ts";
import { type LintRule, WHOLE_FILE } from "../rule.ts";

export const noindexLine: LintRule = {
  name: "noindex-line",
  explains: "line",
  summary: "`Noindex:` does nothing in a robots.txt.",
  explanation:
    "Google never documented the line and stopped reading it in 2019. `Disallow` is no substitute: it stops fetching, and a blocked URL can still be listed from links to it. To keep a page out of results, let it be crawled and give it a `noindex` meta tag or `X-Robots-Tag` header.",
  example: { bad: "User-agent: *\nDisallow: /cart/\nNoindex: /thanks/\n", good: "User-agent: *\nDisallow: /cart/\n" },

  *check({ lines }) {
    for (const line of lines) {
      if (line.directive?.key !== "Noindex") continue;
      yield {
        line,
        span: keySpan(line),
        cause: WHOLE_FILE,
        message: "Search engines ignore `Noindex:` in a robots.txt",
        effect: `Googlebot may index ${line.value ? quoted(line.value) : "these pages"}. A Disallow would not prevent that: blocking is not de-indexing.`,
        help: 'Leave the pages open, and give them `<meta name="robots" content="noindex">` or an `X-Robots-Tag: noindex` header.',
      };
    }
  },
};
