import { toText } from "../../core/octets.ts";
import { shortened } from "../../messages/phrases.ts";
import { valueSpan } from "../../syntax/document.ts";
import { rewriteLine } from "../../syntax/edits.ts";
import type { LintRule } from "../rule.ts";

const isUrl = (value: string): boolean => /^https?:\/\/[^\s/]\S*$/i.test(value) && URL.canParse(value);

export const invalidSitemap: LintRule = {
  name: "invalid-sitemap",
  severity: "warning",
  explains: "line",
  fixes: "mend",
  summary: "A Sitemap value is not one absolute URL.",
  explanation:
    "A Sitemap line takes one whole URL, with its scheme and host. Google does not resolve a relative one. Several sitemaps take a line each, which is the case that has a fix.",
  example: {
    bad: "Sitemap: https://example.com/a.xml, https://example.com/b.xml\n",
    good: "Sitemap: https://example.com/a.xml\nSitemap: https://example.com/b.xml\n",
  },

  *check({ document, lines }) {
    for (const line of lines) {
      if (line.kind !== "sitemap") continue;
      const urls = line.value.split(/[,; \t]{1,9}(?=https?:\/\/)/i);
      const isList = urls.length > 1 && urls.every((url) => isUrl(toText(url)));
      if (!isList && isUrl(toText(line.value))) continue;
      const path =
        line.value.startsWith("/") && !line.value.startsWith("//") ? shortened(toText(line.value)) : "/sitemap.xml";
      yield {
        line,
        ...(line.value !== "" && { span: valueSpan(line) }),
        message: isList
          ? "This Sitemap line holds several URLs"
          : line.value
            ? "This sitemap's address is not an absolute URL"
            : "This Sitemap line is empty",
        effect: "Search engines may not find the sitemap.",
        help: isList
          ? "Give each a line of its own."
          : `Write the whole URL, without spaces, as in \`https://example.com${path}\`.`,
        fix: isList
          ? () => [
              rewriteLine(
                document,
                line,
                urls.map((url) => `${line.key}: ${url}`),
              ),
            ]
          : undefined,
      };
    }
  },
};
