import { cached, detached } from "../core/collections.ts";

/** Something that the audit did not get to see. */
export interface Gap {
  /** As in "pages were not read, because …". */
  readonly what: string;
  readonly count: number;
  readonly example: string;
}

const MOST_KINDS = 20;

/** Counts what could not be checked, by cause. */
export class Unchecked {
  readonly #gaps = new Map<string, { count: number; example: string }>();

  add(what: string, example: string): void {
    const key =
      this.#gaps.has(what) || this.#gaps.size < MOST_KINDS ? what : "Other URLs were not read, for various causes";
    cached(this.#gaps, key, () => ({ count: 0, example: detached(example.slice(0, 500)) })).count++;
  }

  get gaps(): Gap[] {
    return [...this.#gaps].map(([what, gap]) => ({ what, ...gap }));
  }
}
