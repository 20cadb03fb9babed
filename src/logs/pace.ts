import type { LoggedRequest } from "./request.ts";

/** `kept` is null when the log cannot tell. */
export interface PaceVerdict {
  readonly seconds: number;
  readonly tooSoon: number;
  readonly kept: boolean | null;
}

/** A crawler that renders a page loads these at once, whatever its delay. */
const ASSET = /\.(?:css|m?js|png|jpe?g|gif|webp|avif|svg|ico|woff2?)(?:\?|$)/;
/** Retries and a few machines out of step are not disobedience. */
const TOLERATED_SHARE = 0.05;

/** Does one crawler keep its Crawl-delay? */
export class Pace {
  readonly #delay: number;
  readonly #isWindowed: boolean;
  readonly #latestByHour = new Map<number, number>();
  readonly #counts = { paced: 0, tooSoon: 0, outOfOrder: 0 };
  #last = Number.NEGATIVE_INFINITY;
  #lastButOne = Number.NEGATIVE_INFINITY;
  #hasFineTimes = false;
  #wasRedirected = false;

  /** A windowed crawler fetches once in each span of that length, so two requests can be close, but three cannot. */
  constructor(delay: number, isWindowed: boolean) {
    this.#delay = delay;
    this.#isWindowed = isWindowed;
  }

  add({ time, target, status }: LoggedRequest): void {
    if (ASSET.test(target)) return;
    const gap = Math.abs(time - (this.#isWindowed ? this.#lastButOne : this.#last));
    this.#hasFineTimes ||= !Number.isInteger(time);
    // A log in whole seconds can hide up to one.
    const isSoon = this.#hasFineTimes ? gap < this.#delay * 0.8 : gap + 1 <= this.#delay;
    const followsRedirect = isSoon && this.#wasRedirected;
    this.#wasRedirected = status >= 300 && status < 400 && status !== 304;
    if (followsRedirect) return;

    const hour = Math.floor(time / 3600);
    if (time < (this.#latestByHour.get(hour) ?? time)) this.#counts.outOfOrder++;
    else this.#latestByHour.set(hour, time);
    if (isSoon) this.#counts.tooSoon++;
    this.#counts.paced++;
    this.#lastButOne = this.#last;
    this.#last = time;
  }

  get verdict(): PaceVerdict {
    const { paced, tooSoon, outOfOrder } = this.#counts;
    const kept = tooSoon <= paced * TOLERATED_SHARE;
    // Logs of several servers overlap in time, which hides the shortest gaps.
    const hidesGaps = kept && outOfOrder > paced / 10;
    const canTell = paced > 1 && (this.#delay >= 1 || this.#hasFineTimes) && !hidesGaps;
    return { seconds: this.#delay, tooSoon, kept: canTell ? kept : null };
  }
}
