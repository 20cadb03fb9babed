import { namesInHeader } from "../core/agent.ts";
import { type Crawler, withDefaults } from "./crawler.ts";
import { ai } from "./entries/ai.ts";
import { google } from "./entries/google.ts";
import { marketing } from "./entries/marketing.ts";
import { other } from "./entries/other.ts";
import { previews } from "./entries/previews.ts";
import { search } from "./entries/search.ts";
import { yandex } from "./entries/yandex.ts";

export const crawlers: readonly Crawler[] = [google, yandex, search, ai, marketing, previews, other]
  .flat()
  .map(withDefaults);

const BY_NAME = new Map(crawlers.map((crawler) => [crawler.name.toLowerCase(), crawler]));

/** The crawler with exactly this name, in any letter case. */
export function crawlerNamed(name: string): Crawler | undefined {
  return BY_NAME.get(name.toLowerCase());
}

/** Finds a crawler by its name or its whole User-Agent header. */
export function findCrawler(nameOrHeader: string): Crawler | undefined {
  for (const name of namesInHeader(nameOrHeader)) {
    const crawler = BY_NAME.get(name);
    if (crawler) return crawler;
  }
  return undefined;
}

/** The crawlers with this purpose, or nothing if the word is no purpose. */
export function crawlersFor(purpose: string): Crawler[] | undefined {
  const found = crawlers.filter((crawler) => crawler.purpose === purpose);
  return found.length > 0 ? found : undefined;
}

/** Other operators' crawlers that obey this one's group when they have none, as Applebot does Googlebot's. */
export function followersOf(name: string): Crawler[] {
  const leader = crawlerNamed(name);
  return leader
    ? crawlers.filter(({ fallbacks, operator }) => fallbacks.includes(leader.name) && operator !== leader.operator)
    : [];
}

/** The crawlers that obey, but only a group that names them. */
export const IGNORING_STAR: readonly Crawler[] = crawlers.filter(
  ({ ignoresStar, obeys }) => ignoresStar && obeys !== "no",
);

/** The crawlers that a name or a purpose stands for, spelt as their operators do. */
export function namesFor(nameOrPurpose: string): string[] {
  return crawlersFor(nameOrPurpose)?.map(({ name }) => name) ?? [crawlerNamed(nameOrPurpose)?.name ?? nameOrPurpose];
}

const named = (...names: string[]): Crawler[] => names.flatMap((name) => crawlerNamed(name) ?? []);

/** The search engines that reports mention. The first three have dialects of their own. */
export const SEARCH_ENGINES: readonly Crawler[] = named("Googlebot", "Bingbot", "YandexBot", "Baiduspider");

/** The crawlers that reports mention even when a file does not name them. */
export const MAIN_CRAWLERS: readonly Crawler[] = [
  ...SEARCH_ENGINES,
  ...named("Googlebot-Image", "Applebot", "DuckDuckBot"),
  ...named("OAI-SearchBot", "Claude-SearchBot", "PerplexityBot"),
  ...named("GPTBot", "ClaudeBot", "Google-Extended", "CCBot"),
];

/** The crawlers that "who gets in" always lists. */
export const WELL_KNOWN_CRAWLERS: readonly Crawler[] = [
  ...MAIN_CRAWLERS,
  ...named("ChatGPT-User", "Claude-User", "Applebot-Extended", "meta-externalagent"),
  ...named("facebookexternalhit", "Twitterbot", "AhrefsBot", "SemrushBot", "AdsBot-Google"),
];
