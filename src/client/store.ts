import { withDeadline } from "../fetch/abortable.ts";

/** What a fleet shares. Times are in milliseconds. */
export interface Store {
  get(key: string): Promise<string | null | undefined>;
  set(key: string, value: string, lifetime: number): Promise<unknown>;
  /** Atomically takes the key for this long if nobody holds it, and gives 0. Otherwise gives the time that is left. */
  claim(key: string, lifetime: number): Promise<number>;
  close?(): Promise<unknown>;
}

const PATIENCE = 1500;
/** After a fault the store is left alone for this long, so that a dead one does not slow every request. */
const REST = 5000;

/** A store that may be away. Its faults are reported, once for each outage, and never thrown. */
export class OptionalStore {
  readonly #store: Store;
  readonly #onError: (error: Error) => void;
  #isDown = false;
  #restsUntil = 0;

  constructor(store: Store, onError: (error: Error) => void) {
    this.#store = store;
    this.#onError = onError;
  }

  /** Gives nothing when the store is away. */
  async try<Value>(work: (store: Store) => Promise<Value>): Promise<Value | undefined> {
    if (performance.now() < this.#restsUntil) return undefined;
    try {
      const value = await withDeadline(PATIENCE, () => work(this.#store));
      this.#isDown = false;
      return value;
    } catch (cause) {
      if (this.#restsUntil === Number.POSITIVE_INFINITY) return undefined;
      this.#restsUntil = performance.now() + REST;
      const isNews = !this.#isDown;
      this.#isDown = true;
      if (isNews)
        this.#onError(
          new Error(
            `The shared store failed, so this process obeys from its own memory: ${(cause as Error)?.message}`,
            { cause },
          ),
        );
      return undefined;
    }
  }

  async close(): Promise<void> {
    this.#restsUntil = Number.POSITIVE_INFINITY;
    await this.#store.close?.();
  }
}
