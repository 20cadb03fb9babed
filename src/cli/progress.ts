import { wrap } from "../report/terminal.ts";

const INTERVAL = 100;

/** One line on a terminal's standard error that is written over as work goes on. Elsewhere it shows nothing. */
export class Progress {
  #shownAt = performance.now();

  /** Takes a function, since most calls show nothing. */
  update(describe: () => string): void {
    if (!process.stderr.isTTY || performance.now() - this.#shownAt < INTERVAL) return;
    this.#shownAt = performance.now();
    this.clear();
    process.stderr.write(wrap(describe(), (process.stderr.columns || 80) - 1)[0] ?? "");
  }

  clear(): void {
    if (!process.stderr.isTTY) return;
    process.stderr.cursorTo(0);
    process.stderr.clearLine(0);
  }
}
