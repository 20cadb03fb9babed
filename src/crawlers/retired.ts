export interface RetiredName {
  readonly name: string;
  /** The crawler that took over its work. */
  readonly successor?: string;
  readonly source: string;
}

/** Names that are still in many files, but that no crawler is known to send any more. */
const RETIRED: readonly RetiredName[] = [
  {
    name: "Googlebot-Mobile",
    successor: "Googlebot",
    source: "https://webmasters.googleblog.com/2014/01/",
  },
  {
    name: "AdsBot-Google-Mobile-Apps",
    source: "https://github.com/bart-turczynski/robotstxtr/blob/eb09095/tests/testthat/test-crawler-tokens-fbbmvbob.R",
  },
  {
    name: "google-speakr",
    successor: "Google-Read-Aloud",
    source:
      "https://github.com/yangtai1105/crawlerpolicy/blob/4906c2a/content/snapshots/google-user-triggered-fetchers/2026-11-23.html",
  },
  {
    name: "Google-NotebookLM",
    successor: "Google-GeminiNotebook",
    source:
      "https://github.com/yangtai1105/crawlerpolicy/blob/4906c2a/content/snapshots/google-user-triggered-fetchers/2026-11-23.html",
  },
  {
    name: "anthropic-ai",
    successor: "ClaudeBot",
    source: "https://404media.co/websites-are-blocking-the-wrong-ai-scrapers-because-ai-companies-keep-making-new-ones",
  },
  {
    name: "Claude-Web",
    successor: "ClaudeBot",
    source: "https://404media.co/websites-are-blocking-the-wrong-ai-scrapers-because-ai-companies-keep-making-new-ones",
  },
  {
    name: "msnbot",
    successor: "Bingbot",
    source: "https://www.thenorthernoffice.com/latest-news/seo-blog/14now-crawling-microsoft-s-bingbot",
  },
  {
    name: "ia_archiver",
    source: "https://beamtic.com/internet-archive-blocking",
  },
  {
    name: "Qwantify",
    successor: "Qwantbot",
    source: "https://usehall.com/agents/qwantbot",
  },
  {
    name: "Citenikbot",
    successor: "MojeekBot",
    source: "https://usehall.com/agents/mojeekbot",
  },
  {
    name: "SlySearch",
    successor: "TurnitinBot",
    source: "https://github.com/Seirdy/seirdy.one/blob/0139e58/content/meta/scrapers-i-block.md",
  },
];

const BY_NAME = new Map(RETIRED.map((retired) => [retired.name.toLowerCase(), retired]));

export function findRetired(name: string): RetiredName | undefined {
  return BY_NAME.get(name.toLowerCase());
}
