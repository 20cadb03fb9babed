import { pathDecidedBy } from "../../analysis/access.ts";
import { anyAssetUnder } from "../../analysis/assets.ts";
import type { Budget } from "../../analysis/budget.ts";
import { isAllowedBy, type RuleSet } from "../../analysis/rule-set.ts";
import { ANY_PATH } from "../../analysis/words.ts";
import { groupBy } from "../../core/collections.ts";
import { DIALECTS } from "../../core/dialects/index.ts";
import type { Rule } from "../../core/rule.ts";
import type { Crawler } from "../../crawlers/crawler.ts";
import { SEARCH_ENGINES } from "../../crawlers/directory.ts";
import { listed } from "../../messages/phrases.ts";
import { runsTogether } from "../../syntax/blocks.ts";
import { type Line, lineAt } from "../../syntax/document.ts";
import type { Context, LintRule } from "../rule.ts";

/** Allowing these lets no page into a search index. */
const NOT_A_PAGE =
  /\.(?:txt|xml|gz|json|ico|png|jpe?g|gif|svg|webp|avif|woff2?)\??$|^\/(?:\.well-known|sitemap|favicon|wp-content)|admin-ajax\.php/;

interface Ban {
  readonly engine: Crawler;
  readonly line: Line;
  /** The User-agent line that makes the ban apply to it. */
  readonly agentLine: Line;
}

export const siteClosed: LintRule = {
  name: "site-closed",
  summary: "The whole site is closed to search engines.",
  explanation:
    "This is right for a staging site, and a disaster when that file reaches production. Blocking is not de-indexing either: the URLs can stay listed, without a description. It is a warning when Googlebot and Bingbot are both blocked, whoever else is let in. It is an info when Googlebot alone is, or when Bingbot, YandexBot or Baiduspider is blocked by name. A file that lets Googlebot in and blocks `*` is a deliberate allow-list, and is not reported. Allowing files such as `ads.txt` or stylesheets does not open the site.",
  example: { bad: "User-agent: *\nDisallow: /\n", good: "User-agent: *\nDisallow: /admin/\n" },

  *check(context) {
    const bans = SEARCH_ENGINES.flatMap((engine) => banOn(engine, context) ?? []);
    const isBlocked = (name: string): boolean => bans.some(({ engine }) => engine.name === name);
    const hidesSite = isBlocked("Googlebot") && isBlocked("Bingbot");
    const isAllowList = ({ agentLine }: Ban): boolean => agentLine.value === "*" && !isBlocked("Googlebot");
    const reported = bans.filter((ban) => !isAllowList(ban) && !isReportedElsewhere(ban, context));

    for (const [line, alike] of groupBy(reported, (ban) => ban.line)) {
      const agents = alike.map(({ engine }) => engine.name);
      const isGrave = hidesSite && agents.some((name) => name === "Googlebot" || name === "Bingbot");
      yield {
        line,
        cause: agents.join(),
        ...(!isGrave && { severity: "info" as const }),
        message: `The whole site is closed to ${agents.length === SEARCH_ENGINES.length ? "search engines" : listed(agents)}`,
        effect: `${listed(agents)} may fetch no page, not even the home page. URLs can still be listed from links to them: blocking is not de-indexing.`,
        example: { agents, path: "/", allowed: false },
        help: "For a public site, name only the paths to close. If this is meant, put `# robotsmith-ignore site-closed` above the line.",
      };
    }
  },
};

function banOn(engine: Crawler, { file, document, budget }: Context): Ban | undefined {
  const dialect = DIALECTS[engine.dialect];
  const rules = file.rulesFor(dialect, engine, budget);
  const winner = rules.winnerAt(ANY_PATH, budget);
  if (!winner || isAllowedBy(winner) || rules.rules.some((rule) => allowsPages(rule, rules, budget))) return undefined;
  const agent = file
    .reading(dialect)
    .select(engine)
    .findLast(({ line }) => line < winner.line);
  const line = document.lines[winner.line - 1];
  // A ban in the line that the size limit cuts, or one that the budget left in doubt, is reported as that.
  return agent && line && !budget.isSpent ? { engine, line, agentLine: lineAt(document, agent.line) } : undefined;
}

function allowsPages(rule: Rule, rules: RuleSet, budget: Budget): boolean {
  const isForPages = rule.allow && !NOT_A_PAGE.test(rule.glob) && anyAssetUnder(rule) === undefined;
  return isForPages && pathDecidedBy(rule, rules, budget) !== undefined;
}

/** The ban comes of a faulty line, or reaches the engine only because its group ran into another. */
function isReportedElsewhere({ line, agentLine }: Ban, { blocks, lines }: Context): boolean {
  const block = blocks.find(({ rules }) => rules.includes(line));
  const starts = block ? runsTogether(block) : [];
  const joinsStar = block?.agents.some(({ number, value }) => value === "*" && number >= (starts.at(-1)?.number ?? 0));
  return !lines.includes(line) || (!joinsStar && starts.some(({ number }) => number > agentLine.number));
}
