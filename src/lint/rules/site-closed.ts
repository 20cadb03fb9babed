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
import type { Context, LintRule, Problem } from "../rule.ts";

/** Allowing these lets no page into a search index. */
const NOT_A_PAGE =
  /\.(?:txt|xml|gz|json|ico|png|jpe?g|gif|svg|webp|avif|woff2?)\??$|^\/(?:\.well-known|sitemap|favicon|wp-content|(?:health\w*|ping|status)$|(?:google|yandex_|baidu_verify_)[\w-]{8,}\.html)|admin-ajax\.php/;

const HELP =
  "For a public site, name only the paths to close. If this is meant, put `# robotsmith-ignore site-closed` above the line.";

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
    "This is right for a staging site, and a disaster when that file reaches production. Blocking is not de-indexing either: the URLs can stay listed, without a description. It is a warning when Googlebot and Bingbot are both blocked, whoever else is let in. It is an info when Googlebot alone is, or when Bingbot, YandexBot or Baiduspider is blocked by name. A file that lets Googlebot in and blocks `*` is a deliberate allow-list, and is not reported. Allowing files such as `ads.txt` or stylesheets does not open the site. For Googlebot, a ban on just the home page is a warning too, and one on all but some paths is an info.",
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
        help: HELP,
      };
    }
    if (!isBlocked("Googlebot")) yield* partlyClosed(context);
  },
};

/** Googlebot may fetch some pages, but not the home page, or nothing but exceptions. */
function* partlyClosed({ file, lines, budget }: Context): Generator<Problem> {
  const rules = file.rulesFor(DIALECTS.google, "Googlebot", budget);
  const [home, general] = ["/", ANY_PATH].map((word) => rules.winnerAt(word, budget));
  const ban = [general, home].find((rule) => !isAllowedBy(rule));
  const line = lines.find(({ number }) => number === ban?.line);
  if (!line || budget.isSpent) return;
  const isHomeOnly = ban !== general;
  const [homeIsOpen, path] = [isAllowedBy(home), isAllowedBy(home) ? "/page" : "/"];
  yield {
    line,
    cause: "partly",
    ...(!isHomeOnly && { severity: "info" as const }),
    message: isHomeOnly ? "The home page is closed to Googlebot" : "All but a few paths are closed to Googlebot",
    effect: homeIsOpen
      ? "It may fetch the home page, and only what other Allow lines name."
      : "It may not fetch the home page, from which it finds the rest.",
    ...(!isAllowedBy(rules.decide(path, budget)) && { example: { agents: ["Googlebot"], path, allowed: false } }),
    help: HELP,
  };
}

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
