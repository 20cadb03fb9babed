import { rfc9309 } from "../../core/dialects/rfc9309.ts";
import { counted } from "../../messages/phrases.ts";
import { valueSpan } from "../../syntax/document.ts";
import { replace } from "../../syntax/edits.ts";
import type { LintRule } from "../rule.ts";

/** Past this, crawler-commons by default takes the site for closed. */
const LONGEST_DELAY = 300;
const SECONDS_IN_A_DAY = 86_400;

export const invalidCrawlDelay: LintRule = {
  name: "invalid-crawl-delay",
  explains: "line",
  fixes: "mend",
  summary: "A Crawl-delay is not a usable number of seconds.",
  explanation:
    "The value is a plain number of seconds. Most parsers ignore anything else, and Go's temoto/robotstxt refuses the whole file. A delay over 300 makes crawlers built on crawler-commons treat the site as closed.",
  example: {
    bad: "User-agent: *\nCrawl-delay: 5s\nDisallow: /admin/\n",
    good: "User-agent: *\nCrawl-delay: 5\nDisallow: /admin/\n",
  },

  *check({ lines }) {
    for (const line of lines) {
      if (line.kind !== "crawl-delay") continue;
      const seconds = rfc9309.delay(line.value);
      if (seconds === undefined) {
        const number = /^(\d+(?:\.\d+|,\d\d?)?) ?(?:s|secs?|seconds?)?;?$/i.exec(line.value)?.[1]?.replace(",", ".");
        yield {
          line,
          ...(line.value !== "" && { span: valueSpan(line) }),
          message: "This Crawl-delay is not a plain number of seconds",
          effect: "Crawlers keep no delay.",
          help: `Write only the number, as in \`Crawl-delay: ${number ?? 5}\`.`,
          fix: number ? () => [replace(valueSpan(line), number)] : undefined,
        };
      } else if (seconds > LONGEST_DELAY) {
        yield {
          line,
          span: valueSpan(line),
          cause: "too long",
          message: `A delay of ${counted(seconds, "second")} allows at most ${counted(Math.ceil(SECONDS_IN_A_DAY / seconds), "request")} a day`,
          effect: "Crawlers built on crawler-commons treat the site as closed.",
          help: "The value is in seconds; Bing takes 1 to 20. To keep a crawler out, use `Disallow: /`.",
        };
      }
    }
  },
};
