import type { Crawler } from "../crawlers/crawler.ts";

const EVIDENCE = {
  source: "from its parser's source",
  observed: "from its documentation and tester",
  assumed: "assumed; its matching is not known",
};
const OBEYS = { yes: "yes", no: "no, or not always", unknown: "unknown" };

/** An entry of the directory, as labels and values. */
export function factsAbout(crawler: Crawler): string[][] {
  const {
    name,
    operator,
    purpose,
    obeys,
    dialect,
    evidence,
    fallbacks,
    ignoresStar,
    controlOnly,
    heedsCrawlDelay,
    note,
    source,
    secondHand,
  } = crawler;
  return [
    ["Operator", operator],
    ["Purpose", purpose + (controlOnly ? "; a control name only, under which nothing crawls" : "")],
    ["Obeys", OBEYS[obeys]],
    [
      "Groups",
      [name, ...fallbacks, ...(ignoresStar ? [] : ["*"])].join(", then ") + (ignoresStar ? "; it ignores *" : ""),
    ],
    ["Dialect", `${dialect} (${EVIDENCE[evidence]})`],
    ["Crawl-delay", heedsCrawlDelay === undefined ? "unknown" : heedsCrawlDelay ? "heeded" : "ignored"],
    ...(note ? [["Note", note]] : []),
    ["Source", source + (secondHand ? " (second-hand)" : "")],
  ];
}
