import { quoted } from "../../messages/phrases.ts";
import { isInvisible, keySpan } from "../../syntax/document.ts";
import { rewriteLine } from "../../syntax/edits.ts";
import type { LintRule } from "../rule.ts";

/** Words, or another language's comment. Anything else may be code that no rule here knows, and must stay as it is. */
const REMARK = /^(?:;|\/[/*]|<!--|--|\*|rem |[-=_]+$|[a-z\d\x80-\xFF][^<>{}[\]%$=@|]*$)/i;

export const unknownLine: LintRule = {
  name: "unknown-line",
  explains: "line",
  fixes: "guess",
  summary: "A line is neither a directive nor a comment.",
  explanation:
    "Crawlers skip it. Often it is a path that lost its key, or a comment without its `#`. A well-formed line with a key that is not known here is only an info, since some crawler may know it. These keys are known: User-agent, Allow, Disallow, Sitemap, Crawl-delay, Request-rate, Visit-time, Clean-param, Host, Indexpage, Content-Signal, Content-Usage and License.",
  example: {
    bad: "User-agent: *\nkeep the shop out\nDisallow: /shop/\n",
    good: "User-agent: *\n# keep the shop out\nDisallow: /shop/\n",
  },

  *check({ document, lines }) {
    for (const line of lines) {
      if (line.directive && line.hasColon && line.spelling !== "suffixed") continue;
      // Nothing but invisible characters, which has been reported.
      if (isInvisible(line)) continue;
      if (/^(?:\/(?![/*] ?)|https?:\/\/)[^ \t]*$/.test(line.content)) {
        const key = line.content.startsWith("/") ? "`Disallow:` or `Allow:`" : "`Sitemap:`";
        yield {
          line,
          cause: "keyless",
          message: "This address has no key, so crawlers skip it",
          help: `Put ${key} before it.`,
        };
      } else if (line.hasColon && /^[a-z][\w-]*$/i.test(line.key)) {
        const help = "Remove the line, unless a crawler that you care about documents it.";
        yield {
          line,
          span: keySpan(line),
          severity: "info",
          message: `No major crawler is known to read ${quoted(line.key)}`,
          help,
        };
      } else {
        yield {
          line,
          message: "This line is neither a directive nor a comment, so crawlers skip it",
          help: "Only `#` starts a comment. Put one in front, if the line is meant as that.",
          fix: REMARK.test(line.content) ? () => [rewriteLine(document, line, `# ${line.content}`)] : undefined,
        };
      }
    }
  },
};
