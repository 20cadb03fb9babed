import { createClient } from "../client/client.ts";
import { RobotsError, type RobotsErrorCode } from "../client/explanation.ts";
import { follow } from "../client/follow.ts";
import { NoTurn, Pacer } from "../client/pacer.ts";
import { Waits } from "../client/waits.ts";
import { parse } from "../core/robots.ts";
import { REDIRECT_STATUSES, redirectTarget } from "../fetch/redirects.ts";
import { takeSnapshot } from "../fetch/snapshot.ts";
import type { FetchStatus } from "../fetch/status.ts";
import { classify } from "../fetch/status.ts";
import { outcomeOf } from "../fetch/status-meanings.ts";
import { OTHER_RUNTIME, rootCause, Transport } from "../fetch/transport.ts";
import { messageError, reasonOf } from "../messages/errors.ts";
import { type Message, msg } from "../messages/message.ts";
import type { Bytes } from "../urls/streams.ts";
import { faultsInAnswer, misplacedFiles, missingFile } from "./serving.ts";
import type { Resource, Site } from "./site.ts";

export interface LiveOptions {
  readonly userAgent: string;
  /** The origin that pages and sitemaps use, when a copy of the site is served elsewhere. */
  readonly origin: string | undefined;
  /** Fetches the site's blocked pages too. Only its owner should ask for that. */
  readonly lookBehind: boolean;
}

const TIMEOUT = 20_000;
/** A large sitemap on a slow server needs longer than its headers do. */
const BODY_TIMEOUT = 120_000;
const LONGEST_DELAY = 30;

const REFUSALS: Readonly<Partial<Record<RobotsErrorCode, Message>>> = {
  disallowed: msg("unread.disallowed"),
  unreachable: msg("unread.unreachable"),
  "private-address": msg("unread.private"),
  "crawl-delay-too-long": msg("unread.delay", LONGEST_DELAY),
  paused: msg("unread.paused"),
};

/** A site on the network. It is asked by GET only, and no redirect is followed without the audit's own checks. */
export async function openLiveSite(
  start: URL,
  { userAgent, origin = start.origin, lookBehind }: LiveOptions,
): Promise<Site> {
  const options = { userAgent, allowPrivateAddresses: [start.origin], fetch: OTHER_RUNTIME ? fetch : undefined };
  const [transport, client, pacer] = [
    new Transport(options),
    createClient({ ...options, maxCrawlDelay: LONGEST_DELAY }),
    new Pacer({ waits: new Waits(), concurrency: 2, longestWait: LONGEST_DELAY * 1000 }),
  ];
  const close = async (): Promise<void> => void (await Promise.all([transport.close(), client.close()]));
  const moved = (url: string, from: string, to: string): string =>
    url.startsWith(`${from}/`) ? to + url.slice(from.length) : url;

  const { robots, serving, refusal } = await fetchRobots(transport, start).catch(async (error) => {
    await close();
    throw error;
  });
  const delay = Math.min(parse(robots).crawlDelay(userAgent) ?? 0, LONGEST_DELAY) * 1000;

  const request = (url: URL, init: RequestInit): Promise<Response> =>
    lookBehind && url.origin === start.origin
      ? follow(transport, url, init, (hop, send) =>
          pacer.run(hop.origin, init.signal ?? undefined, async () => delay, send),
        )
      : client.fetch(url, init);

  async function open(publicUrl: string): Promise<Resource> {
    const url = new URL(moved(publicUrl, origin, start.origin));
    const abandon = new AbortController();
    try {
      // Two requests wait at a time, so a turn can take two delays.
      const timer = setTimeout(() => abandon.abort(messageError("unread.timeout")), TIMEOUT + 2 * delay);
      const response = await request(url, { redirect: "manual", signal: abandon.signal }).finally(() =>
        clearTimeout(timer),
      );
      const { status, headers } = response;
      const location = REDIRECT_STATUSES.includes(status) ? headers.get("location") : null;
      if (response.ok) {
        const isHtml = /html/i.test(headers.get("content-type") ?? "html");
        return {
          kind: "content",
          body: bodyOf(response, abandon),
          isHtml,
          robotsHeader: headers.get("x-robots-tag") ?? undefined,
        };
      }
      await response.body?.cancel();
      if (location === null) return { kind: "failed", cause: msg("fetch.server-answered", status) };
      return { kind: "redirect", target: moved(redirectTarget(location, url).href, start.origin, origin) };
    } catch (error) {
      const refusal = error instanceof RobotsError || error instanceof NoTurn ? REFUSALS[error.code] : undefined;
      return refusal ? { kind: "skipped", cause: refusal } : { kind: "failed", cause: reasonOf(rootCause(error)) };
    }
  }
  const pages = [...new Set(["/", start.pathname.replace(/robots\.txt$/i, "") + start.search])].map(
    (path) => origin + path,
  );
  return { origin, confirmedOrigin: origin, refusal, robots, serving, pages, isListed: false, open, close };
}

async function* bodyOf({ body }: Response, abandon: AbortController): Bytes {
  const timer = setTimeout(() => abandon.abort(messageError("unread.slow-body")), BODY_TIMEOUT);
  try {
    yield* body ?? [];
  } finally {
    clearTimeout(timer);
  }
}

async function fetchRobots(transport: Transport, start: URL): Promise<Pick<Site, "robots" | "serving" | "refusal">> {
  const snapshot = await takeSnapshot(transport, new URL("/robots.txt", start));
  const { code = "" }: Partial<NodeJS.ErrnoException> = snapshot.error ?? {};
  if (/^E(?:CONNREFUSED|NOTFOUND|AI_AGAIN)$/.test(code))
    throw messageError("audit.unreachable", start.origin, reasonOf(snapshot.error));

  const status = classify(snapshot);
  const robots = status === "found" && !snapshot.error ? snapshot.bytes : new Uint8Array();
  const strays = status === "found" || status === "missing" ? await findStrays(transport, start, robots, status) : [];
  const missing = status === "missing" && strays.length === 0 ? [missingFile(outcomeOf("robots.txt", snapshot))] : [];
  const isTurnedAway = status === "challenge" || (status === "refused" && !snapshot.error && snapshot.status >= 400);
  return {
    robots,
    serving: [...missing, ...misplacedFiles(strays, status === "found"), ...faultsInAnswer(snapshot)],
    refusal: isTurnedAway ? outcomeOf("robots.txt", snapshot) : undefined,
  };
}

/** Files that are meant as the robots.txt, under another name or in the folder that the audit starts from. */
async function findStrays(
  transport: Transport,
  start: URL,
  robots: Uint8Array,
  status: FetchStatus,
): Promise<string[]> {
  const folder = /\/[^./]+$/.test(start.pathname) ? `${start.origin}${start.pathname}/` : start;
  const paths = [
    ...(status === "missing" ? ["/Robots.txt", "/ROBOTS.TXT", "/robot.txt"] : []),
    new URL("robots.txt", folder).pathname,
  ].filter((path) => path !== "/robots.txt" && parse(robots).isAllowed(path, transport.userAgent));
  const strays: string[] = [];
  for (const url of paths.map((path) => start.origin + path)) {
    const stray = await takeSnapshot(transport, new URL(url));
    if (!stray.error && stray.urls.length === 1 && /^\s*user-agent\s*:/im.test(new TextDecoder().decode(stray.bytes)))
      strays.push(url);
  }
  return strays;
}
