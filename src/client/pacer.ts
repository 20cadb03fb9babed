import { setTimeout as sleep } from "node:timers/promises";
import { cached } from "../core/collections.ts";
import { abortable } from "../fetch/abortable.ts";
import type { OptionalStore } from "./store.ts";

/** One origin's queue. It exists only while someone waits or the delay runs. */
interface Lane {
  last: Promise<unknown>;
  opensAt: number;
  users: number;
}

/** Keeps the requests to each origin apart: first come, first served in a process, and by the store across processes. */
export class Pacer {
  readonly #lanes = new Map<string, Lane>();
  readonly #sleepers = new Set<AbortController>();
  #isClosed = false;
  readonly #store: OptionalStore | undefined;

  constructor(store?: OptionalStore) {
    this.#store = store;
  }

  /** Sends when the delay, in milliseconds, has passed since the last request. A caller that aborts uses up no turn. */
  async paced<Value>(
    origin: string,
    delay: number,
    signal: AbortSignal | undefined,
    send: () => Promise<Value>,
  ): Promise<Value> {
    if (delay <= 0) return send();
    const lane = cached(this.#lanes, origin, (): Lane => ({ last: Promise.resolve(), opensAt: 0, users: 0 }));
    lane.users++;
    try {
      const turn = lane.last.then(() => this.#awaitTurn(origin, lane, delay, signal));
      lane.last = turn.catch(() => {});
      await abortable(turn, signal);
      const value = await send();
      // Connecting takes a while, so the site may have seen the request well after its turn began.
      lane.opensAt = performance.now() + delay;
      await this.#store?.try((store) => store.set(`pace:${origin}`, "", delay));
      return value;
    } finally {
      setTimeout(() => --lane.users === 0 && this.#lanes.delete(origin), delay).unref();
    }
  }

  /** Rejects all who wait. */
  close(): void {
    this.#isClosed = true;
    for (const sleeper of this.#sleepers) sleeper.abort();
  }

  async #awaitTurn(origin: string, lane: Lane, delay: number, signal: AbortSignal | undefined): Promise<void> {
    for (;;) {
      signal?.throwIfAborted();
      if (this.#isClosed) throw new Error("The client is closed");
      const ownWait = lane.opensAt - performance.now();
      const wait = ownWait > 0 ? ownWait : await this.#store?.try((store) => store.claim(`pace:${origin}`, delay));
      if (!wait) break;
      const sleeper = new AbortController();
      this.#sleepers.add(sleeper);
      // However the sleep ends, the top of the loop says why.
      await abortable(sleep(wait, undefined, { signal: sleeper.signal }), signal).catch(() => sleeper.abort());
      this.#sleepers.delete(sleeper);
    }
    lane.opensAt = performance.now() + delay;
  }
}
