import { setMaxListeners } from "node:events";
import { getProxyForUrl } from "proxy-from-env";
import { Agent, type Dispatcher, ProxyAgent } from "undici";
import { cached } from "../core/collections.ts";
import { toText } from "../core/octets.ts";
import { isPublicAddress, literalAddress } from "../urls/hosts.ts";
import {
  asLookup,
  checkBeforeProxy,
  PrivateAddressError,
  publicOnly,
  type Resolver,
  systemResolver,
} from "./addresses.ts";

export interface TransportOptions {
  /** The whole User-Agent header to send. */
  readonly userAgent: string;
  /** Lets requests reach loopback, private and link-local addresses: everywhere, or on these origins only. */
  readonly allowPrivateAddresses?: boolean | readonly string[] | undefined;
  /** A proxy's URL, or false for none. The default follows HTTP_PROXY, HTTPS_PROXY and NO_PROXY. */
  readonly proxy?: string | false | undefined;
  /** Replaces the system's name resolution. */
  readonly resolve?: Resolver | undefined;
}

/** Decides for each request, and so for each hop of a redirect, whether and how to connect. */
export class Transport {
  readonly userAgent: string;
  readonly #isTrusted: (origin: string) => boolean;
  readonly #proxy: TransportOptions["proxy"];
  readonly #resolve: Resolver;
  /** Reaches the sockets that are still connecting, which a dispatcher does not end. */
  readonly #closing = new AbortController();
  readonly #dispatchers = new Map<string, Dispatcher>();

  constructor({ userAgent, allowPrivateAddresses: allowed, proxy, resolve = systemResolver }: TransportOptions) {
    if (typeof userAgent !== "string" || !/^[!-~][ -~]*$/.test(userAgent)) {
      throw new TypeError('userAgent must be one line of ASCII that names the crawler, such as "ExampleBot/1.0"');
    }
    if (proxy && !URL.canParse(proxy)) throw new TypeError("proxy must be a URL, or false");
    const origins = new Set(Array.isArray(allowed) ? allowed.map((origin) => new URL(origin).origin) : []);
    this.userAgent = userAgent;
    this.#isTrusted = (origin) => allowed === true || origins.has(origin);
    this.#proxy = proxy;
    this.#resolve = resolve;
    setMaxListeners(0, this.#closing.signal);
  }

  proxyFor(url: URL): string | undefined {
    return (this.#proxy ?? getProxyForUrl(url.href)) || undefined;
  }

  /** A private address fails here, or else when the connection is made. Either way a `PrivateAddressError` is the cause. */
  async dispatcherFor(url: URL): Promise<Dispatcher> {
    const { signal } = this.#closing;
    signal.throwIfAborted();
    const isTrusted = this.#isTrusted(url.origin);
    // Sockets skip their lookup for a literal address.
    const literal = literalAddress(url);
    if (!isTrusted && literal && !isPublicAddress(literal)) throw new PrivateAddressError(literal);

    const proxy = this.proxyFor(url);
    if (proxy) {
      if (!isTrusted && !literal) await checkBeforeProxy(url.hostname, this.#resolve);
      // Most proxies tunnel only to port 443.
      return cached(this.#dispatchers, proxy, () => new ProxyAgent({ uri: proxy, proxyTunnel: false }));
    }
    const lookup = asLookup(isTrusted ? this.#resolve : publicOnly(this.#resolve));
    return cached(
      this.#dispatchers,
      isTrusted ? "trusted" : "guarded",
      () => new Agent({ connect: { lookup, signal } }),
    );
  }

  async close(): Promise<void> {
    this.#closing.abort(new Error("The client is closed"));
    const dispatchers = [...this.#dispatchers.values()];
    this.#dispatchers.clear();
    await Promise.all(dispatchers.map((dispatcher) => dispatcher.destroy()));
  }
}

/** The deepest cause of an error, which is where the network's own message is. */
export function rootCause(error: unknown): Error {
  if (error instanceof AggregateError && error.errors.length > 0) return rootCause(error.errors[0]);
  if (!(error instanceof Error)) return new Error(String(error));
  return error.cause instanceof Error ? rootCause(error.cause) : error;
}

export function isHttp(url: URL): boolean {
  return url.protocol === "http:" || url.protocol === "https:";
}

export const REDIRECT_STATUSES: readonly number[] = [301, 302, 303, 307, 308];

/** Header values arrive as octets. Credentials in a redirect's target are a stranger's, and are dropped. */
export function redirectTarget(location: string, from: URL): URL {
  const text = /[^\0-\xFF]/.test(location) ? location : toText(location);
  const url = URL.canParse(text, from.href) ? new URL(text, from) : undefined;
  if (!url || !isHttp(url)) throw new Error(`${from.href} redirects to something that is no web address`);
  url.username = "";
  url.password = "";
  return url;
}
