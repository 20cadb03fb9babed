import type { SharedStore } from "./store.ts";

/** A turn ends by itself this long after its holder's last sign of life. */
const LEASE = 5000;
const RENEWAL = 500;
/** After an outage, for every process to be back and to have renewed the turns that it holds. */
const SETTLING = 2000;
const SHORTEST_POLL = 10;

/** Gives a turn back. Nobody else's starts before the delay has passed again. */
export type EndTurn = () => Promise<void>;

/**
 * The pace of each origin across processes, in three keys: `turn:` is held from before connecting until the request
 * is written, `pace:` lives for one delay after that, and `pause:` for as long as the site asked to be left alone.
 * Times are in milliseconds.
 */
export class Fleet {
  readonly #store: SharedStore;

  constructor(store: SharedStore) {
    this.#store = store;
  }

  /** Takes the origin's turn, or gives the time after which to try again. Gives nothing while the store is away. */
  async claim(origin: string, delay: number): Promise<EndTurn | number | undefined> {
    const store = this.#store;
    const [turn, pace] = [`turn:${origin}`, `pace:${origin}`];
    const held = await store.try((shared) => shared.claim(turn, LEASE));
    if (held !== 0) return held && Math.min(held, RENEWAL, Math.max(delay / 2, SHORTEST_POLL));

    // A store that has just come back may have forgotten the last request.
    const unsettled = store.recoveredAt + SETTLING + delay - performance.now();
    const wait = unsettled > 0 ? unsettled : await store.try((shared) => shared.claim(pace, delay));
    if (wait !== 0 || store.recoveredAt + SETTLING + delay > performance.now()) {
      await store.release(turn);
      return wait === 0 ? SHORTEST_POLL : wait;
    }
    const renewal = setInterval(() => store.try((shared) => shared.set(turn, "", LEASE)), RENEWAL).unref();
    return async () => {
      clearInterval(renewal);
      await this.restartDelay(origin, delay);
      await store.release(turn);
    };
  }

  async restartDelay(origin: string, delay: number): Promise<void> {
    await this.#holdFor(`pace:${origin}`, delay);
  }

  async pause(origin: string, length: number): Promise<void> {
    if (length > (await this.pauseLeft(origin))) await this.#holdFor(`pause:${origin}`, length);
  }

  pauseLeft(origin: string): Promise<number> {
    return this.#timeLeft(`pause:${origin}`);
  }

  delayLeft(origin: string): Promise<number> {
    return this.#timeLeft(`pace:${origin}`);
  }

  #holdFor(key: string, length: number): Promise<unknown> {
    return this.#store.try((shared) => shared.set(key, String(Date.now() + length), length));
  }

  /** The key's own expiry decides whether any is left, and its value, by another machine's clock, how much. */
  async #timeLeft(key: string): Promise<number> {
    const end = await this.#store.try((shared) => shared.get(key));
    return end ? Math.max(Number(end) - Date.now() || 0, SHORTEST_POLL) : 0;
  }
}
