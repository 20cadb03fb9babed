import type { Traffic } from "../logs/analyse.ts";
import type { CrawlerActivity } from "../logs/tally.ts";
import { disobeys } from "../logs/tally.ts";
import { say, t } from "../messages/current.ts";
import type { Text } from "../messages/message.ts";
import { Message, msg } from "../messages/message.ts";
import { listed, sentences, shortened, shownUrl } from "../messages/phrases.ts";
import { csvRows } from "./csv.ts";
import { hanging, lines, paint, shown, table, visible } from "./terminal.ts";
import { decidingLine } from "./verdicts.ts";

export interface LogReport extends Traffic {
  readonly unreadLines: number;
  readonly unreadExample: { readonly file: string; readonly line: number; readonly text: string } | null;
  readonly verified: boolean;
  readonly verificationFaults: readonly Message[];
}

const MOST_ROWS = 25;

export function sizeText(bytes: number): string {
  const power = Math.min(4, Math.floor(Math.log10(Math.max(bytes, 1)) / 3));
  return `${(bytes / 1000 ** power).toFixed(power > 0 ? 1 : 0)} ${["B", "kB", "MB", "GB", "TB"][power]}`;
}

export const COLUMNS: readonly Text[] = [
  msg("column.name"),
  msg("column.purpose"),
  msg("column.requests"),
  msg("column.bytes"),
  msg("column.read"),
  msg("column.disallowed"),
  "Crawl-delay",
];

/** The names that the analysis gives to visitors that have none. */
const PLACEHOLDER_NAMES: Readonly<Record<string, Message>> = {
  "(no User-Agent)": msg("visitor.no-header"),
  "(unnamed)": msg("visitor.unnamed"),
  "(others)": msg("visitor.others"),
};

export function cellsOf({
  name,
  kind,
  purpose,
  standing,
  requests,
  bytes,
  fetchedRobotsTxt,
  disallowed,
  crawlDelay,
}: CrawlerActivity): Text[] {
  const kept =
    crawlDelay?.kept === null ? msg("pace.unknown") : crawlDelay?.kept ? msg("pace.kept") : msg("pace.broken");
  const shownName = (name.startsWith("(") && PLACEHOLDER_NAMES[name]) || name;
  return [
    standing === "verified" ? msg("aside", shownName, msg("visitor.verified")) : shownName,
    purpose ? msg(`purpose.${purpose}`) : msg(`visitor.${kind}`),
    msg("number", requests),
    sizeText(bytes),
    msg(fetchedRobotsTxt ? "yes" : "no"),
    kind === "crawler" ? msg("number", disallowed) : msg("visitor.excused"),
    crawlDelay ? msg("pace", crawlDelay.seconds, kept) : "",
  ];
}

/** The busiest, and all that disobey. */
export function rowsOf({ crawlers }: LogReport): { rows: CrawlerActivity[]; hidden: number } {
  const rows = crawlers.filter((crawler, at) => at < MOST_ROWS || disobeys(crawler));
  return { rows, hidden: crawlers.length - rows.length };
}

export function offencesOf({ disallowed, crawlDelay, requests, refused }: CrawlerActivity): Message {
  return sentences(
    disallowed > 0 && msg("logs.disallowed", disallowed),
    crawlDelay?.kept === false && msg("logs.too-soon", crawlDelay.tooSoon, crawlDelay.seconds),
    refused > 0 && msg("logs.refused", refused, requests),
  );
}

export const closingOf = (offenders: number): Message =>
  offenders > 0 ? msg("logs.disobeyed", offenders) : msg("logs.all-obeyed");

/** What limits the report, and what else it shows. */
export function remarksOf(report: LogReport): Message[] {
  const { crawlers, impostors, unmentioned, otherHosts, host, earlierRequests, unreadLines, unreadExample, verified } =
    report;
  const hostName = (name: string): Text => shortened(name, 60) || msg("logs.no-host");
  const isUnproved = crawlers.some((crawler) => disobeys(crawler) && crawler.standing === "claimed");
  return [
    unmentioned.length > 0 && msg("logs.unmentioned", listed(unmentioned, 8)),
    isUnproved && (verified ? msg("logs.some-unverified") : msg("logs.unverified")),
    impostors.length > 0 && !crawlers.some(({ standing }) => standing === "verified") && msg("logs.none-verified"),
    ...report.verificationFaults,
    earlierRequests > 0 && msg("logs.earlier", earlierRequests),
    otherHosts.length > 0 &&
      msg("logs.other-hosts", hostName(host), listed(otherHosts.map((other) => hostName(other.host)))),
    unreadExample &&
      msg(
        "logs.unread",
        unreadLines,
        `${unreadExample.file}:${unreadExample.line}`,
        shortened(unreadExample.text, 160),
      ),
  ].filter((remark) => remark instanceof Message);
}

export function logsText(report: LogReport): string {
  const { crawlers, impostors, requests, browserRequests } = report;
  const { rows, hidden } = rowsOf(report);
  const [heading = "", ...body] = table([COLUMNS, ...rows.map(cellsOf)].map((cells) => cells.map(shown)));
  const offenders = crawlers.filter(disobeys);
  const remarks = remarksOf(report);
  return [
    rows.length > 0 && lines(paint("bold", heading), body, hidden > 0 && t("logs.more", hidden)),
    ...offenders.map((crawler) =>
      lines(
        t("labelled", paint(["red", "bold"], visible(crawler.name)), offencesOf(crawler)),
        table(
          crawler.topPaths.map((top) => [
            `  ${t("number", top.count)}`,
            visible(shownUrl(top.path, 70)),
            shown(decidingLine(top)),
          ]),
        ),
      ),
    ),
    impostors.length > 0 &&
      lines(
        paint("bold", t("logs.impostors")),
        impostors.map((impostor) => `  ${shown(impostorSentence(impostor))}`),
      ),
    remarks.length > 0 && lines(remarks.map((remark) => hanging("", shown(remark)))),
    lines(say(sentences(msg("logs.total", requests, browserRequests), closingOf(offenders.length)))),
  ]
    .filter(Boolean)
    .join("\n");
}

export function impostorSentence({ name, requests, disallowed, addresses }: CrawlerActivity): Message {
  return msg("logs.impostor", requests, name, disallowed, addresses.join(", "));
}

const CSV_FIELDS = [
  "name",
  "kind",
  "purpose",
  "standing",
  "requests",
  "refused",
  "bytes",
  "fetchedRobotsTxt",
  "disallowed",
  "excused",
] as const;

export function logsCsv({ crawlers, impostors }: LogReport): string {
  const rows = [...crawlers, ...impostors].map((crawler) => {
    const [{ crawlDelay }, top] = [crawler, crawler.topPaths[0]];
    return [
      ...CSV_FIELDS.map((field) => crawler[field]),
      crawlDelay?.seconds,
      crawlDelay?.kept,
      top?.path,
      top?.line,
      top?.rule,
    ];
  });
  return csvRows([[...CSV_FIELDS, "crawlDelay", "keptCrawlDelay", "topPath", "line", "rule"], ...rows]);
}
