import type { Agent } from "../core/agent.ts";
import { type DialectName, dialectNamed } from "../core/dialects/index.ts";
import { plainPathStart } from "../core/url.ts";
import { abortable } from "../fetch/abortable.ts";
import { PrivateAddressError } from "../fetch/addresses.ts";
import { isHttp, rootCause, Transport, type TransportOptions } from "../fetch/transport.ts";
import { RobotsCache } from "./cache.ts";
import { type ClientExplanation, explainWith, RobotsError } from "./explanation.ts";
import { follow } from "./follow.ts";
import { Pacer } from "./pacer.ts";
import { SiteRules } from "./site-rules.ts";
import { OptionalStore, type Store } from "./store.ts";

export interface ClientOptions extends TransportOptions {
  /** The name to look for in a robots.txt. The default is found in `userAgent`. */
  readonly agent?: Agent | undefined;
  readonly dialect?: DialectName | undefined;
  /** Milliseconds for fetching one robots.txt, with all its redirects. The default is 15,000. */
  readonly timeout?: number | undefined;
  /** Bytes that cached rules may take. The default is 64 MiB. */
  readonly maxCacheSize?: number | undefined;
  /** Seconds between requests to an origin that asks for fewer or none. The default is 0. */
  readonly minCrawlDelay?: number | undefined;
  /** Seconds beyond which `fetch` rejects rather than waits. The default is 60. */
  readonly maxCrawlDelay?: number | undefined;
  /** Shares files and pace with other processes. */
  readonly store?: Store | undefined;
  /** Hears of the store's faults. The default emits a process warning. */
  readonly onError?: ((error: Error) => void) | undefined;
}

/** Timers cannot wait longer. */
const LONGEST_WAIT = 2 ** 31 - 1;

/** A client that fetches each site's robots.txt as RFC 9309 says, and obeys it. */
export function createClient(options: ClientOptions): Client {
  return new Client(options);
}

export class Client {
  readonly #transport: Transport;
  readonly #store: OptionalStore | undefined;
  readonly #cache: RobotsCache;
  readonly #pacer: Pacer;
  readonly #minDelay: number;
  readonly #maxDelay: number;

  /** @internal */
  constructor(options: ClientOptions) {
    this.#transport = new Transport(options ?? {});
    const { userAgent, agent = userAgent, store, onError = (error: Error) => process.emitWarning(error) } = options;
    const { timeout = 15_000, maxCacheSize = 64 << 20, minCrawlDelay = 0, maxCrawlDelay = 60 } = options;
    for (const [name, value] of Object.entries({ timeout, maxCacheSize, minCrawlDelay, maxCrawlDelay })) {
      if (typeof value !== "number" || !(value > 0 || (value === 0 && name.endsWith("Delay"))))
        throw new TypeError(`${name} must be a positive number`);
    }
    if (store && typeof store.claim !== "function")
      throw new TypeError("store needs get, set and claim. Is an await missing before redisStore?");
    const dialect = dialectNamed(options.dialect);
    const compile = (body: Uint8Array): SiteRules => new SiteRules(body, dialect, agent);
    // An unusable agent throws now, and not at the first site.
    compile(new Uint8Array());

    this.#store = store && new OptionalStore(store, onError);
    this.#pacer = new Pacer(this.#store);
    this.#cache = new RobotsCache({
      transport: this.#transport,
      store: this.#store,
      timeout: Math.min(timeout, LONGEST_WAIT),
      maxBytes: Math.ceil(Math.min(maxCacheSize, Number.MAX_SAFE_INTEGER)),
      compile,
    });
    this.#minDelay = Math.min(minCrawlDelay, LONGEST_WAIT / 1000);
    this.#maxDelay = Math.min(maxCrawlDelay, LONGEST_WAIT / 1000);
  }

  /** False also while the robots.txt cannot be fetched, and for a private address. */
  async isAllowed(url: string | URL): Promise<boolean> {
    const href = String(url);
    // A plain URL that starts with a cached origin needs no parsing.
    const known = this.#cache.peek(href.slice(0, Math.max(plainPathStart(href), 0)));
    const { copy } = known ?? (await this.#cache.get(webUrl(href).origin));
    return copy?.content.rules.isAllowed(href) ?? false;
  }

  async explain(url: string | URL): Promise<ClientExplanation> {
    const { origin, href } = webUrl(url);
    return explainWith(await this.#cache.get(origin), href);
  }

  /** The Sitemap values of the URL's site. */
  async sitemaps(url: string | URL): Promise<string[]> {
    return (await this.#cache.get(webUrl(url).origin)).copy?.content.sitemaps ?? [];
  }

  /** `fetch` that checks the URL and every redirect's target, and keeps each origin's Crawl-delay. */
  async fetch(url: string | URL, init: RequestInit = {}): Promise<Response> {
    const signal = init.signal ?? undefined;
    return follow(this.#transport, webUrl(url), init, async (hop, send) => {
      const { crawlDelay } = await this.#permit(hop, signal);
      return this.#pacer.paced(hop.origin, Math.max(crawlDelay ?? 0, this.#minDelay) * 1000, signal, async () => {
        // The file may have changed during a long wait.
        const explanation = await this.#permit(hop, signal);
        return send().catch((error) => {
          const cause = rootCause(error);
          if (!(cause instanceof PrivateAddressError)) throw error;
          throw new RobotsError("private-address", hop.href, {
            ...explanation,
            allowed: false,
            reason: "private-address",
            error: cause.message,
          });
        });
      });
    });
  }

  /** Rejects the calls that wait, and ends all connections, the store's too. An idle process can exit without it. */
  async close(): Promise<void> {
    this.#pacer.close();
    await Promise.all([this.#transport.close(), this.#store?.close()]);
  }

  async #permit(url: URL, signal: AbortSignal | undefined): Promise<ClientExplanation> {
    signal?.throwIfAborted();
    const explanation = await abortable(this.explain(url), signal);
    const { allowed, reason, crawlDelay } = explanation;
    if (!allowed)
      throw new RobotsError(
        reason === "unreachable" || reason === "private-address" ? reason : "disallowed",
        url.href,
        explanation,
      );
    if ((crawlDelay ?? 0) > this.#maxDelay) throw new RobotsError("crawl-delay-too-long", url.href, explanation);
    return explanation;
  }
}

function webUrl(url: string | URL): URL {
  const parsed = URL.canParse(String(url)) ? new URL(url) : undefined;
  if (parsed && isHttp(parsed)) return parsed;
  throw new TypeError(`${JSON.stringify(String(url))} is not an absolute http or https URL`);
}
