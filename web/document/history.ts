import { changeBetween } from "../../src/frontends/editor/index.ts";
import { detached } from "../../src/parser/index.ts";

/** One step: `removed` was replaced with `added` at this offset. */
interface Splice {
  readonly at: number;
  readonly removed: string;
  readonly added: string;
}

export interface Steps {
  readonly past: Splice[];
  readonly future: Splice[];
}

const applied = (octets: string, { at, removed, added }: Splice): string =>
  octets.slice(0, at) + added + octets.slice(at + removed.length);

const inverse = ({ at, removed, added }: Splice): Splice => ({ at, removed: added, added: removed });

/**
 * Undo and Redo for one document. It works on the exact bytes, and its steps are plain data, so they outlive a reload.
 *
 * @example
 * const history = new History();
 * history.record("a", "ab", false);
 * history.undo("ab"); // "a"
 */
export class History {
  readonly steps: Steps;

  constructor(steps: Steps = { past: [], future: [] }) {
    this.steps = steps;
  }

  get canUndo(): boolean {
    return this.steps.past.length > 0;
  }

  get canRedo(): boolean {
    return this.steps.future.length > 0;
  }

  /** With `joinsLast`, the change becomes part of the last step, as the letters of a word do. */
  record(before: string, after: string, joinsLast: boolean): void {
    const { past, future } = this.steps;
    const last = joinsLast && future.length === 0 ? past.pop() : undefined;
    const start = last ? applied(before, inverse(last)) : before;
    const change = changeBetween(start, after);
    if (change)
      past.push({
        at: change.from,
        removed: detached(start.slice(change.from, change.to)),
        added: detached(change.insert),
      });
    future.length = 0;
  }

  /** The bytes before the last step, or the same bytes if there is none. */
  undo(octets: string): string {
    return this.#move(octets, this.steps.past, this.steps.future);
  }

  redo(octets: string): string {
    return this.#move(octets, this.steps.future, this.steps.past);
  }

  #move(octets: string, from: Splice[], to: Splice[]): string {
    const step = from.pop();
    if (!step) return octets;
    to.push(inverse(step));
    return applied(octets, inverse(step));
  }
}
