import { setTimeout as sleep } from "node:timers/promises";
import { LRUCache } from "lru-cache";
import { cached } from "../core/collections.ts";
import type { Transport } from "../fetch/transport.ts";
import { type Entry, holds, lastGoodCopy, mapContent, renew } from "./entry.ts";
import { LONGEST_STALE } from "./freshness.ts";
import type { SiteRules } from "./site-rules.ts";
import type { OptionalStore } from "./store.ts";
import { decodeEntry, encodeEntry } from "./stored-entry.ts";

export interface CacheOptions {
  readonly transport: Transport;
  readonly timeout: number;
  readonly maxBytes: number;
  readonly store: OptionalStore | undefined;
  readonly compile: (body: Uint8Array) => SiteRules;
}

/** The entry's own objects, and its place in the cache. */
const OVERHEAD = 600;
const POLL_INTERVAL = 50;

/** Each origin's robots.txt, fetched once for any number of callers and, with a store, of processes. */
export class RobotsCache {
  readonly #options: CacheOptions;
  readonly #entries: LRUCache<string, Entry<SiteRules>>;
  readonly #pending = new Map<string, Promise<Entry<SiteRules>>>();

  constructor(options: CacheOptions) {
    this.#options = options;
    // An entry over the bound counts as the whole of it, so that it is still kept and not fetched again and again.
    const sizeCalculation = (entry: Entry<SiteRules>, origin: string): number =>
      Math.min(sizeOf(entry) + origin.length, options.maxBytes);
    this.#entries = new LRUCache({ maxSize: options.maxBytes, sizeCalculation });
  }

  /** The entry, if it is in memory and still holds. */
  peek(origin: string): Entry<SiteRules> | undefined {
    const entry = this.#entries.get(origin);
    return holds(entry) ? entry : undefined;
  }

  async get(origin: string): Promise<Entry<SiteRules>> {
    return (
      this.peek(origin) ??
      cached(this.#pending, origin, () => this.#load(origin).finally(() => this.#pending.delete(origin)))
    );
  }

  async #load(origin: string): Promise<Entry<SiteRules>> {
    const { store, transport, timeout, compile } = this.#options;
    const own = this.#entries.get(origin);
    const shared = store && (await this.#loadShared(origin, store));
    let entry = shared ? mapContent(shared, compile) : await renew(own, { transport, origin, timeout }, compile);
    // The store may have lost a copy that this process still has.
    if (shared && !entry.copy) entry = { ...entry, copy: lastGoodCopy(own, entry.failure) };
    // The origin is copied, since a slice would keep the caller's whole URL alive.
    this.#entries.set([...origin].join(""), entry);
    return entry;
  }

  /** Takes the fleet's entry, or renews it if no other process is doing so. Gives nothing when the store is away. */
  async #loadShared(origin: string, store: OptionalStore): Promise<Entry<Uint8Array> | undefined> {
    const { transport, timeout } = this.#options;
    const [key, lock] = [`file:${origin}`, `fetching:${origin}`];
    const read = async (): Promise<Entry<Uint8Array> | undefined> =>
      decodeEntry(await store.try((shared) => shared.get(key)));

    for (;;) {
      const stored = await read();
      if (holds(stored)) return stored;
      // The lock outlasts a fetch, and ends by itself if its holder dies.
      const wait = await store.try((shared) => shared.claim(lock, timeout + 2000));
      if (wait === undefined) return undefined;
      if (wait === 0) break;
      await sleep(POLL_INTERVAL);
    }
    // Another process may have finished between the read and the claim.
    let entry = await read();
    if (!holds(entry)) {
      const renewed = await renew(entry, { transport, origin, timeout }, (body) => body);
      // What counts as private is each process's own setting.
      if (!renewed.failure?.isPrivateAddress)
        await store.try((shared) => shared.set(key, encodeEntry(renewed), LONGEST_STALE));
      entry = renewed;
    }
    await store.try((shared) => shared.set(lock, "", 1));
    return entry;
  }
}

function sizeOf({ copy, failure }: Entry<SiteRules>): number {
  const texts = [copy?.url, copy?.etag, copy?.lastModified, failure?.message];
  return OVERHEAD + (copy?.content.size ?? 0) + texts.reduce((sum, text) => sum + (text?.length ?? 0), 0);
}
