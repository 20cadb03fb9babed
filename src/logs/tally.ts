import type { AgentRules } from "../core/agent-rules.ts";
import type { DialectName } from "../core/dialects/index.ts";
import { isUsableUrl, plainPathStart } from "../core/url.ts";
import type { Purpose } from "../crawlers/crawler.ts";
import { asSent } from "./combined.ts";
import { Pace, type PaceVerdict } from "./pace.ts";
import type { LoggedRequest } from "./request.ts";
import { TopCounts } from "./top-counts.ts";
import type { Standing } from "./verifier.ts";
import type { Visitor } from "./visitors.ts";

/** A visitor, with what the robots.txt asks of it. */
export interface LoggedCrawler extends Visitor {
  readonly dialect: DialectName;
  readonly rules: AgentRules;
  /** It has a group of its own, or one that it falls back to. */
  readonly isNamed: boolean;
  /** The first User-Agent header seen under this name. */
  readonly header: string;
}

export interface CrawlerActivity {
  readonly name: string;
  readonly header: string;
  readonly kind: Visitor["kind"];
  readonly purpose: Purpose | null;
  readonly dialect: DialectName;
  readonly standing: Standing;
  readonly named: boolean;
  readonly requests: number;
  /** Those that the server answered with 403. */
  readonly refused: number;
  readonly bytes: number;
  readonly fetchedRobotsTxt: boolean;
  /** Requests that broke a rule. Always 0 for what is no crawler; its requests for blocked URLs are `excused`. */
  readonly disallowed: number;
  readonly excused: number;
  readonly topPaths: readonly {
    readonly path: string;
    readonly count: number;
    readonly line: number;
    readonly rule: string;
  }[];
  /** Null when no delay applies to it. */
  readonly crawlDelay: PaceVerdict | null;
  /** An impostor's commonest addresses. */
  readonly addresses: readonly string[];
  /** Requests by the hour in which they came, in seconds since 1970. */
  readonly hours: readonly (readonly [start: number, requests: number])[];
}

/** It broke a rule or its Crawl-delay. */
export const disobeys = ({ disallowed, crawlDelay }: CrawlerActivity): boolean =>
  disallowed > 0 || crawlDelay?.kept === false;

/** One visitor's requests to one host, in memory that does not grow with their number. */
export class Tally {
  readonly #visitor: LoggedCrawler;
  readonly #standing: Standing;
  readonly #pace: Pace | undefined;
  readonly #paths = new TopCounts<number>();
  readonly #addresses = new TopCounts<undefined>();
  readonly #hours = new Map<number, number>();
  readonly #counts = { requests: 0, bytes: 0, closed: 0, refused: 0 };
  #fetchedRobotsTxt = false;

  constructor(logged: LoggedCrawler, standing: Standing) {
    this.#visitor = logged;
    this.#standing = standing;
    // Crawl-delay is not in the standard, so a crawler that says it does not support it breaks no promise.
    const isBound = logged.kind === "crawler" && logged.crawler?.heedsCrawlDelay !== false;
    const delay = isBound && logged.rules.crawlDelay;
    this.#pace = delay ? new Pace(delay, logged.dialect === "bing") : undefined;
  }

  /** A request from before the file was in force only shows whether the file was fetched. */
  add(request: LoggedRequest, isInForce: boolean): void {
    const { address, time, target, status, bytes } = request;
    const isRobotsTxt = target.startsWith("/robots.txt") && (target.length === 11 || target[11] === "?");
    this.#fetchedRobotsTxt ||= isRobotsTxt;
    if (!isInForce) return;

    const counts = this.#counts;
    const hour = Math.floor(time / 3600);
    counts.requests++;
    counts.bytes += bytes;
    if (status === 403) counts.refused++;
    this.#hours.set(hour, (this.#hours.get(hour) ?? 0) + 1);
    if (this.#standing === "impostor") this.#addresses.add(address, undefined);
    if (isRobotsTxt) return;

    this.#pace?.add(request);
    const url = plainPathStart(target) === -1 ? asSent(target) : target;
    if ((url !== target || url[0] !== "/") && !isUsableUrl(url)) return;
    const { rules } = this.#visitor;
    if (rules.isAllowed(url)) return;
    counts.closed++;
    this.#paths.add(url.slice(0, 300), rules.explain(url).line ?? 0);
  }

  report(quote: (line: number) => string): CrawlerActivity {
    const { name, header, kind, crawler, dialect, isNamed } = this.#visitor;
    const { requests, bytes, closed, refused } = this.#counts;
    return {
      name,
      header,
      kind,
      purpose: crawler?.purpose ?? null,
      dialect,
      standing: this.#standing,
      named: isNamed,
      requests,
      refused,
      bytes,
      fetchedRobotsTxt: this.#fetchedRobotsTxt,
      disallowed: kind === "crawler" ? closed : 0,
      excused: kind === "crawler" ? 0 : closed,
      topPaths: this.#paths
        .top(5)
        .map(({ key: path, count, detail: line }) => ({ path, count, line, rule: quote(line) })),
      crawlDelay: this.#pace?.verdict ?? null,
      addresses: this.#addresses.top(5).map(({ key }) => key),
      hours: [...this.#hours].sort(([a], [b]) => a - b).map(([hour, count]) => [hour * 3600, count]),
    };
  }
}
