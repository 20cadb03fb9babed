import { ANY_OTHER } from "../analysis/audience.ts";
import { unescapeAll } from "../core/escapes.ts";
import { toText } from "../core/octets.ts";
import { nearest } from "../syntax/near-miss.ts";

const LONGEST_QUOTE = 80;

/** Octets from the file, cut short enough to stand in a message. */
export function quoted(octets: string): string {
  return `\`${shortened(toText(octets.slice(0, LONGEST_QUOTE * 4)))}\``;
}

export function shortened(text: string, length: number = LONGEST_QUOTE): string {
  return text.length > length ? `${text.slice(0, length - 1).replace(/[\uD800-\uDBFF]$/, "")}…` : text;
}

/** An example URL with its non-ASCII letters unescaped, as an address bar shows it. It names the same page. */
export function shownUrl(url: string, length?: number): string {
  const unescaped = url.replace(/(?:%[89A-F][\dA-F])+/g, (run) => {
    const text = toText(unescapeAll(run));
    return /^\p{L}+$/u.test(text) && !/\p{Default_Ignorable_Code_Point}/u.test(text) ? text : run;
  });
  return shortened(unescaped, length);
}

/** Loading a locale takes a tenth of a short command's time, so it is left for numbers that need one. */
export const numeral = (count: number): string =>
  Number.isInteger(count) && count < 1000 ? String(count) : count.toLocaleString("en");

export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${numeral(count)} ${count === 1 ? noun : plural}`;
}

/** "A, B and C", or "A, B, C and 4 more". */
export function listed(items: readonly string[], most = 3): string {
  const shown = items.length > most + 1 ? [...items.slice(0, most), `${items.length - most} more`] : items;
  return shown.length < 2 ? shown.join("") : `${shown.slice(0, -1).join(", ")} and ${shown.at(-1)}`;
}

export function crawlerList(agents: readonly string[]): string {
  const named = agents.filter((name) => name !== ANY_OTHER).map((name) => shortened(name, 40));
  if (named.length === agents.length) return listed(named);
  return listed([...named.slice(0, 2), named.length > 2 ? "most other crawlers" : "any crawler not named"]);
}

/** ` Did you mean "x"?` for a near miss, or nothing. */
export function didYouMean(word: string, candidates: Iterable<string>): string {
  const match = nearest(word, candidates, (candidate) => Math.max(1, Math.min(3, candidate.length >> 1)));
  return match === undefined ? "" : ` Did you mean "${match}"?`;
}

/** "line 3", or "lines 3, 5 and 8". */
export function lineNumbers(numbers: readonly number[], most = 8): string {
  const distinct = [...new Set(numbers)].map(String);
  return `${distinct.length > 1 ? "lines" : "line"} ${listed(distinct, most)}`;
}
