import {
  ANY_OTHER,
  ANY_PATH,
  ASSET_TYPES,
  accessOf,
  anyAssetUnder,
  asCompared,
  assetWords,
  Budget,
  type ComparedCrawler,
  classesAcross,
  exampleFor,
  isAllowedBy,
  namesOf,
  type RobotsFile,
  type RuleSet,
  wordsOf,
} from "../../model/analysis/index.ts";
import { SEARCH_CRAWLERS } from "../../model/crawlers/index.ts";
import { blocksOf, nameOf, runsTogether } from "../../model/syntax/index.ts";
import { type Dialect, MAJOR_DIALECTS, type Rule, rfc9309 } from "../../parser/index.ts";
import { isBanLine } from "./rule-lines.ts";

/** What an edit would cost a site in search, or in privacy. Only the owner may decide on that. */
export type Harm =
  | { readonly code: "blocks-engine" | "lifts-ban"; readonly agents: readonly string[] }
  | {
      readonly code: "blocks-assets" | "blocks-kind" | "opens-kind";
      readonly agents: readonly string[];
      readonly path: string;
    };

/** The home page, and words for what nearly all other pages look like. */
const PAGES = ["/", ANY_PATH, "/*/*", "/*-*", "/*.html"];

/** Words for the URLs that are all the pages of some sites, such as a forum's threads. */
const KINDS_OF_PAGE = [
  ...["/*?*=*", "/*?*=*&*=*", "/?*=*", "/*/", "/*_*", "/*%*"],
  ...["php", "htm", "shtml", "asp", "aspx", "jsp"].flatMap((type) => [`/*.${type}`, `/*.${type}?*=*`]),
];

export const harmOf = (before: RobotsFile, after: RobotsFile): Harm | undefined =>
  lossInSearch(before, after) ?? liftedBan(before, after) ?? lostSharedRule(before, after);

export function lossInSearch(before: RobotsFile, after: RobotsFile): Harm | undefined {
  // Looking up a word needs no budget to be exact, and there are few words.
  const lookups = new Budget(Number.POSITIVE_INFINITY);
  const engines = enginesOf(after);
  const classes = classesAcross(engines, before, after, lookups);
  const losses = (words: readonly string[], [was, is]: readonly [RuleSet, RuleSet]): string[] =>
    words.filter((word) => isAllowedBy(was.winnerAt(word, lookups)) && !isAllowedBy(is.winnerAt(word, lookups)));
  const namesIn = (some: typeof classes): string[] => {
    const compared = new Set(some.flatMap((alike) => alike.compared));
    return engines.filter((engine) => compared.has(engine)).map(({ name }) => name);
  };

  const blocked = classes.filter(({ sets }) => losses(PAGES, sets).length > 0 || losesLastPages(...sets));
  if (blocked.length > 0) return { code: "blocks-engine", agents: namesIn(blocked) };

  for (const { sets } of classes) {
    const named = sets.flatMap(({ rules }) => rules.flatMap((rule) => anyAssetUnder(rule) ?? []));
    const [word] = losses([...ASSET_TYPES.flatMap(assetWords), ...new Set(named)], sets);
    if (word === undefined) continue;
    const agents = namesIn(classes.filter((alike) => losses([word], alike.sets).length > 0));
    return { code: "blocks-assets", agents, path: word.replace("/*", "/main").replace("?*", "?v=*").replace("*", "1") };
  }
  for (const word of KINDS_OF_PAGE) {
    const agents = namesIn(classes.filter(({ sets }) => losses([word], sets).length > 0));
    if (agents.length > 0) return { code: "blocks-kind", agents, path: exampleOfKind(word) };
  }
  return undefined;
}

/** Whether the rule is confined to no folder or page. */
export const sweepsSite = ({ glob }: Rule): boolean => /^\/?\*|^\/\?(?:\*|$)/.test(glob);

/** A search engine that gets a group of its own loses the shared rules, and no fix copies one that sweeps the site. */
function lostSharedRule(before: RobotsFile, after: RobotsFile): Harm | undefined {
  const lookups = new Budget();
  const isAllowed = (set: RuleSet, word: string): boolean => isAllowedBy(set.winnerAt(word, lookups));
  for (const {
    sets: [was, is],
    compared,
  } of classesAcross(enginesOf(after), before, after, lookups)) {
    const shared = after.rulesFor(is.dialect, ANY_OTHER, lookups);
    const words = was.rules.filter((rule) => !rule.allow && sweepsSite(rule)).flatMap(wordsOf);
    const lost = words.find((word) => !isAllowed(was, word) && isAllowed(is, word) && !isAllowed(shared, word));
    const path = lost && exampleFor(lost, () => true, lookups);
    if (path) return { code: "opens-kind", agents: namesOf(compared), path };
  }
  return undefined;
}

const enginesOf = ({ directory }: RobotsFile): ComparedCrawler[] =>
  [...new Set([...directory.engineCrawlers, ...SEARCH_CRAWLERS])].map((crawler) => asCompared(crawler));

const exampleOfKind = (word: string): string =>
  word.replace("?*=*", "?id=1").replace("&*=*", "&page=2").replace("%*", "%20b").replaceAll("*", "page");

/**
 * Finds the crawlers that a ban written directly below their name no longer keeps out. A ban that reaches a crawler
 * only because its group merges with the next one was not written for it.
 */
function liftedBan(before: RobotsFile, after: RobotsFile): Harm | undefined {
  const lookups = new Budget(Number.POSITIVE_INFINITY);
  const written = blocksOf(before.document).flatMap((block) => {
    const ownPart = runsTogether(block).at(-1)?.number ?? 0;
    return block.rules.some(isBanLine) ? block.agents.filter(({ number }) => number >= ownPart).map(nameOf) : [];
  });
  const { directory } = after;
  const agents = [...new Set(written)].filter((name) => {
    // A misspelt name that is corrected was no crawler's.
    if (!directory.named(name) && !after.reading(rfc9309).index.has(name)) return false;
    const isLetIn = (file: RobotsFile, dialect: Dialect): boolean =>
      isAllowedBy(file.rulesFor(dialect, directory.named(name) ?? { name }, lookups).winnerAt(ANY_PATH, lookups));
    return MAJOR_DIALECTS.some((dialect) => isLetIn(after, dialect) && !isLetIn(before, dialect));
  });
  return agents.length > 0
    ? { code: "lifts-ban", agents: agents.map((name) => directory.named(name)?.name ?? name) }
    : undefined;
}

/** The site was blocked except for a few pages, and now those are blocked too. */
function losesLastPages(was: RuleSet, is: RuleSet): boolean {
  return accessOf(is, new Budget()) === "closed" && accessOf(was, new Budget()) !== "closed";
}
