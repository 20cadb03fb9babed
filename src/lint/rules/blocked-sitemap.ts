import { google } from "../../core/dialects/google.ts";
import { toText } from "../../core/octets.ts";
import { coversEverything } from "../../core/rule.ts";
import { requestPath } from "../../core/url.ts";
import { shortened } from "../../messages/phrases.ts";
import { lineAt, valueSpan } from "../../syntax/document.ts";
import type { LintRule } from "../rule.ts";

export const blockedSitemap: LintRule = {
  name: "blocked-sitemap",
  summary: "A rule closes a sitemap that the file announces.",
  explanation:
    "Googlebot obeys the rules when it fetches a sitemap. Nothing is reported when the sitemaps are on several hosts, since this file speaks for only one, or when the whole site is closed.",
  example: {
    bad: "User-agent: *\nDisallow: /*.xml$\n\nSitemap: https://example.com/sitemap.xml\n",
    good: "User-agent: *\nAllow: /sitemap.xml\nDisallow: /*.xml$\n\nSitemap: https://example.com/sitemap.xml\n",
  },

  *check({ file, document, lines, budget }) {
    const sitemaps = lines.filter(
      ({ kind, value }) => kind === "sitemap" && URL.canParse(value) && /^https?:/i.test(value),
    );
    if (new Set(sitemaps.map(({ value }) => new URL(value).host)).size !== 1) return;
    const rules = file.rulesFor(google, "Googlebot", budget);
    for (const line of sitemaps) {
      const path = requestPath(toText(line.value));
      const winner = budget.isSpent ? undefined : rules.decide(path, budget);
      if (!winner || winner.allow || coversEverything(winner)) continue;
      yield {
        line,
        span: valueSpan(line),
        message: "This sitemap is closed by a rule of the same file",
        effect: `If the sitemap is on this host, Googlebot may not fetch ${shortened(path)}.`,
        example: { agents: ["Googlebot"], path, allowed: false },
        related: { line: lineAt(document, winner.line), message: "closes it" },
        help: "Narrow that rule, or add an Allow for the sitemap.",
      };
    }
  },
};
