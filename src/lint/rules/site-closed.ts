import { pathDecidedBy } from "../../analysis/access.ts";
import { isAllowedBy, type RuleSet } from "../../analysis/rule-set.ts";
import { ANY_PATH } from "../../analysis/words.ts";
import { DIALECTS } from "../../core/dialects/index.ts";
import { rfc9309 } from "../../core/dialects/rfc9309.ts";
import { crawlerNamed, SEARCH_ENGINES } from "../../crawlers/directory.ts";
import { listed } from "../../messages/phrases.ts";
import { runsTogether } from "../../syntax/blocks.ts";
import { isUsageName } from "../../syntax/directives.ts";
import type { Line } from "../../syntax/document.ts";
import { addresseesOf, lineAt } from "../groups.ts";
import type { LintRule } from "../rule.ts";

/** Opening these lets no page into a search index. */
const NOT_A_PAGE = /\.(?:txt|xml|css|js|ico|png|jpe?g|gif|svg|webp)\??$|^\/\.well-known/;

export const siteClosed: LintRule = {
  name: "site-closed",
  severity: "warning",
  summary: "The whole site is closed to search engines.",
  explanation:
    "This is right for a staging site, and a disaster when that file reaches production. Blocking is not de-indexing either: the URLs can stay listed, without a description. A file that closes the site to `*` and lets named crawlers in is a deliberate allow-list, and is not reported. It is an info when only ad and link-preview crawlers are let in, and for a ban on Googlebot or Bingbot by name. Opening files such as `ads.txt` or stylesheets does not open the site.",
  example: { bad: "User-agent: *\nDisallow: /\n", good: "User-agent: *\nDisallow: /admin/\n" },

  *check(context) {
    const { file, document, blocks, lines, budget } = context;
    const isClosed = (rules: RuleSet): boolean =>
      !isAllowedBy(rules.winnerAt(ANY_PATH, budget)) &&
      rules.rules.every(
        (rule) => !rule.allow || NOT_A_PAGE.test(rule.glob) || pathDecidedBy(rule, rules, budget) === undefined,
      );
    const banIn = (rules: RuleSet): Line => lineAt(document, rules.winnerAt(ANY_PATH, budget)?.line ?? 0);
    const shutOut = SEARCH_ENGINES.filter((engine) =>
      isClosed(file.rulesFor(DIALECTS[engine.dialect], engine, budget)),
    );
    const [first] = shutOut;
    const fallback = file.rulesFor(rfc9309, "*", budget);
    const isSiteWide = isClosed(fallback);
    if (!first || !(isSiteWide || first.dialect === "google" || first.dialect === "bing")) return;

    const guests = addresseesOf(context).filter(
      ({ name, selection }) => !isUsageName(name) && !isClosed(file.rulesOf(rfc9309, selection, budget)),
    );
    // Ad and link-preview crawlers are let in beside any policy, so they alone do not show that the rest is meant.
    const isAllowList = guests.some(
      ({ name }) => !["ads", "social-preview"].includes(crawlerNamed(name)?.purpose ?? ""),
    );
    const line = banIn(isSiteWide ? fallback : file.rulesFor(DIALECTS[first.dialect], first, budget));
    const block = blocks.find(({ rules }) => rules.includes(line));
    // A ban that comes of a faulty line, or of groups that ran together, has been reported as that.
    const isExplained = !lines.includes(line) || !block || runsTogether(block).length > 0;
    if ((isSiteWide && isAllowList) || isExplained || budget.isSpent) return;

    const agents = shutOut.map(({ name }) => name);
    yield {
      line,
      ...((!isSiteWide || guests.length > 0) && { severity: "info" as const }),
      message: `The whole site is closed to ${isSiteWide ? "search engines" : listed(agents)}`,
      effect: `${listed(agents)} may fetch no page, not even the home page. URLs can still be listed from links to them: blocking is not de-indexing.`,
      example: { agents, path: "/", allowed: false },
      help: "For a public site, name only the paths to close. If this is meant, put `# robotsmith-ignore site-closed` above the line.",
    };
  },
};
