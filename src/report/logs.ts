import type { Traffic } from "../logs/analyse.ts";
import type { CrawlerActivity } from "../logs/tally.ts";
import { disobeys } from "../logs/tally.ts";
import { counted, listed, numeral, shortened, shownUrl } from "../messages/phrases.ts";
import { csvRows } from "./csv.ts";
import { hanging, lines, paint, table, visible } from "./terminal.ts";

export interface LogReport extends Traffic {
  readonly unreadLines: number;
  readonly unreadExample: { readonly file: string; readonly line: number; readonly text: string } | null;
  readonly verified: boolean;
  readonly verificationFaults: readonly string[];
}

const MOST_ROWS = 25;

export function sizeText(bytes: number): string {
  const power = Math.min(4, Math.floor(Math.log10(Math.max(bytes, 1)) / 3));
  return `${(bytes / 1000 ** power).toFixed(power > 0 ? 1 : 0)} ${["B", "kB", "MB", "GB", "TB"][power]}`;
}

export const COLUMNS = ["Name", "Purpose", "Requests", "Bytes", "Read robots.txt", "Disallowed", "Crawl-delay"];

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
}: CrawlerActivity): string[] {
  const pace =
    crawlDelay &&
    `${crawlDelay.seconds} s, ${crawlDelay.kept === null ? "cannot tell" : crawlDelay.kept ? "kept" : "not kept"}`;
  const isJudged = kind === "crawler";
  return [
    name + (standing === "verified" ? " (verified)" : ""),
    purpose ?? kind,
    numeral(requests),
    sizeText(bytes),
    fetchedRobotsTxt ? "yes" : "no",
    isJudged ? numeral(disallowed) : "excused",
    pace ?? "",
  ];
}

/** The busiest, and all that disobey. */
export function rowsOf({ crawlers }: LogReport): { shown: CrawlerActivity[]; hidden: number } {
  const shown = crawlers.filter((crawler, at) => at < MOST_ROWS || disobeys(crawler));
  return { shown, hidden: crawlers.length - shown.length };
}

export function offencesOf({ disallowed, crawlDelay, requests, refused }: CrawlerActivity): string {
  const offences = [
    disallowed > 0 && counted(disallowed, "disallowed request"),
    crawlDelay?.kept === false &&
      `${counted(crawlDelay.tooSoon, "request")} sooner than its ${crawlDelay.seconds} s delay`,
  ];
  const refusals = refused > 0 ? `. The server refused ${numeral(refused)} of its ${counted(requests, "request")}` : "";
  return offences.filter(Boolean).join(", and ") + refusals;
}

/** What limits the report, and what else it shows. */
export function remarksOf(report: LogReport): string[] {
  const { crawlers, impostors, unmentioned, otherHosts, host, earlierRequests, unreadLines, unreadExample, verified } =
    report;
  const isUnproved = crawlers.some((crawler) => disobeys(crawler) && crawler.standing === "claimed");
  return [
    unmentioned.length > 0 && `Heavy crawlers that the file does not mention: ${listed(unmentioned, 8)}.`,
    isUnproved &&
      `A name in a header is only a claim${verified ? ", and those not marked as verified could not be checked" : ". --verify checks it"}.`,
    impostors.length > 0 &&
      !crawlers.some(({ standing }) => standing === "verified") &&
      "No claim at all was verified. If a CDN or proxy stands in front, the log holds its addresses, and these may be no impostors.",
    ...report.verificationFaults,
    earlierRequests > 0 &&
      `${counted(earlierRequests, "request")} from before the change, or from the day of caching after it, ${earlierRequests === 1 ? "was" : "were"} left out.`,
    otherHosts.length > 0 &&
      `Only ${host || "requests without a host"} is judged, not ${listed(otherHosts.map((other) => shortened(other.host || "requests without a host", 60)))}. --host picks another.`,
    unreadExample &&
      `${counted(unreadLines, "line")} could not be read, such as ${unreadExample.file}:${unreadExample.line}: ${shortened(unreadExample.text, 160)}`,
  ].filter((remark) => typeof remark === "string");
}

export function logsText(report: LogReport): string {
  const { crawlers, impostors, requests, browserRequests } = report;
  const { shown, hidden } = rowsOf(report);
  const [heading = "", ...body] = table([COLUMNS, ...shown.map((crawler) => cellsOf(crawler).map(visible))]);
  const offenders = crawlers.filter(disobeys);
  const remarks = remarksOf(report);
  return [
    shown.length > 0 &&
      lines(paint("bold", heading), body, hidden > 0 && `and ${hidden} more; --format csv lists them all`),
    ...offenders.map((crawler) =>
      lines(
        `${paint(["red", "bold"], visible(crawler.name))}: ${offencesOf(crawler)}`,
        table(
          crawler.topPaths.map(({ count, path, line, rule }) => [
            `  ${numeral(count)}`,
            visible(shownUrl(path, 70)),
            visible(`line ${line} "${shortened(rule)}"`),
          ]),
        ),
      ),
    ),
    impostors.length > 0 &&
      lines(
        paint("bold", "Impostors"),
        impostors.map(({ name, requests: count, disallowed, addresses }) =>
          visible(
            `  ${counted(count, "request")} as ${name}, ${numeral(disallowed)} disallowed, from ${addresses.join(", ")}`,
          ),
        ),
      ),
    remarks.length > 0 && lines(remarks.map((remark) => hanging("", 0, visible(remark)))),
    lines(
      `${counted(requests, "request")}, ${numeral(browserRequests)} from browsers. ${offenders.length > 0 ? `${counted(offenders.length, "crawler")} disobeyed.` : "No crawler disobeyed."}`,
    ),
  ]
    .filter(Boolean)
    .join("\n");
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
