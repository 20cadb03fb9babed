import { PrivateAddressError } from "../fetch/addresses.ts";
import type { Answer } from "../fetch/snapshot.ts";
import { takeSnapshot, type Validators } from "../fetch/snapshot.ts";
import { classify } from "../fetch/status.ts";
import type { Transport } from "../fetch/transport.ts";
import { backOff, LONGEST_STALE, lifetimeOf, SHORTEST } from "./freshness.ts";

/** The last definite answer that a site gave: a file, or that it has none. */
export interface Copy<Content> extends Validators {
  readonly status: number;
  /** When it was last fetched or confirmed. */
  readonly fetchedAt: number;
  readonly lifetime: number;
  readonly content: Content;
}

export interface Failure {
  readonly message: string;
  readonly status?: number | undefined;
  /** Failures in a row. */
  readonly count: number;
  readonly isPrivateAddress?: boolean | undefined;
}

/** What is known of one origin's robots.txt. The content is bytes in a shared store, and compiled rules in memory. */
export interface Entry<Content> {
  readonly copy?: Copy<Content> | undefined;
  /** Set when the last attempt failed. */
  readonly failure?: Failure | undefined;
  /** When to ask the site again. */
  readonly expiresAt: number;
}

export const holds = <Content>(entry: Entry<Content> | undefined): boolean =>
  entry !== undefined && Date.now() < entry.expiresAt;

/** The old entry's copy, if it may stand in after this failure. */
export function lastGoodCopy<Content>(
  old: Entry<Content> | undefined,
  failure: Pick<Failure, "isPrivateAddress"> | undefined,
): Copy<Content> | undefined {
  const isUsable = old?.copy && Date.now() - old.copy.fetchedAt < LONGEST_STALE && !failure?.isPrivateAddress;
  return isUsable ? old.copy : undefined;
}

export function mapContent<From, To>({ copy, ...rest }: Entry<From>, change: (content: From) => To): Entry<To> {
  return { ...rest, copy: copy && { ...copy, content: change(copy.content) } };
}

/** Asks the site, and gives the entry that follows the old one. Never rejects. */
export async function renew<Content>(
  old: Entry<Content> | undefined,
  fetching: { transport: Transport; origin: string; timeout: number },
  toContent: (body: Uint8Array) => Content,
): Promise<Entry<Content>> {
  const { transport, origin, timeout } = fetching;
  const snapshot = await takeSnapshot(transport, new URL("/robots.txt", origin), { timeout, known: old?.copy });
  if (snapshot.error) {
    const { error } = snapshot;
    return afterFailure(old, { message: error.message, isPrivateAddress: error instanceof PrivateAddressError });
  }

  const { status, headers, urls, bytes, time: now } = snapshot;
  const kind = classify(snapshot);
  const fresh = (copy: Omit<Copy<Content>, "fetchedAt">): Entry<Content> => ({
    copy: { ...copy, fetchedAt: now },
    expiresAt: now + copy.lifetime,
  });
  if (status === 304 && old?.copy && old.copy.url === urls.at(-1)) {
    // RFC 9111 section 4.3.4: what a 304 does not repeat stays as it was.
    const restates = headers["cache-control"] !== undefined || headers.expires !== undefined;
    return fresh({ ...old.copy, lifetime: restates ? lifetimeOf(headers, now) : old.copy.lifetime });
  }
  if (kind === "challenge")
    return afterFailure(old, { message: "a firewall answered with a challenge", status }, headers);
  if (kind === "unreachable") return afterFailure(old, { message: `the server answered ${status}`, status }, headers);
  // Over plain HTTP a proxy's own refusal looks like the site's, so it must not open the site for a day.
  const mayBeProxys = status === 403 && origin.startsWith("http:") && transport.proxyFor(new URL(origin));
  const lifetime = mayBeProxys ? SHORTEST : lifetimeOf(headers, now);
  const validators = kind === "found" ? { etag: headers.etag, lastModified: headers["last-modified"] } : {};
  return fresh({
    status,
    url: urls.at(-1) as string,
    ...validators,
    lifetime,
    content: toContent(bytes),
  });
}

function afterFailure<Content>(
  old: Entry<Content> | undefined,
  failure: Omit<Failure, "count">,
  headers?: Answer["headers"],
): Entry<Content> {
  const now = Date.now();
  const count = (old?.failure?.count ?? 0) + 1;
  return {
    copy: lastGoodCopy(old, failure),
    failure: { ...failure, count },
    expiresAt: now + backOff(count, headers, now),
  };
}
