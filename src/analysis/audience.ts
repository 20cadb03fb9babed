import type { AgentProfile } from "../core/agent.ts";
import { cached } from "../core/collections.ts";
import { DIALECTS, type Dialect } from "../core/dialects/index.ts";
import { toText } from "../core/octets.ts";
import { crawlerNamed, crawlers, MAIN_CRAWLERS } from "../crawlers/directory.ts";
import { isUsageName } from "../syntax/directives.ts";
import type { Budget } from "./budget.ts";
import type { RobotsFile } from "./robots-file.ts";
import type { RuleSet } from "./rule-set.ts";

/** Stands for every crawler that a file does not name. */
export const ANY_OTHER = "*";

/** A crawler to ask about, and the dialect that it reads in. */
export interface Reader {
  readonly name: string;
  readonly agent: AgentProfile | string;
  readonly dialect: Dialect;
  /** Worth naming only when it fares differently from all the others. */
  readonly isMinor: boolean;
}

/** "Any other" and every name in the files, all read in one dialect. */
export function readersIn(dialect: Dialect, files: readonly RobotsFile[]): Reader[] {
  const readers = new Map<string, Reader>([
    [ANY_OTHER, { name: ANY_OTHER, agent: ANY_OTHER, dialect, isMinor: false }],
  ]);
  for (const file of files) {
    for (const { value } of file.reading(dialect).agentLines) {
      const written = toText(value);
      dialect.namesInValue(written).forEach((key, at) => {
        if (key === "" || isUsageName(key) || readers.get(key)?.isMinor === false) return;
        const name = written.toLowerCase().startsWith(key) ? written.slice(0, key.length) : key;
        // A name with spaces would otherwise be taken apart as a header.
        readers.set(key, { name, agent: /^[\w-]+$/.test(key) ? key : { name: key }, dialect, isMinor: at > 0 });
      });
    }
  }
  return [...readers.values()];
}

/** "Any other", every name in the files and the directory's crawlers, each in its own dialect. */
export function realReaders(files: readonly RobotsFile[]): Reader[] {
  const named = readersIn(DIALECTS.rfc9309, files);
  const prominent = new Set([...MAIN_CRAWLERS, ...named.map(({ name }) => crawlerNamed(name))]);
  // An unnamed crawler with no habits of its own fares exactly as "any other" does.
  const known = [...new Set([...MAIN_CRAWLERS, ...crawlers])]
    .filter((crawler) => prominent.has(crawler) || (crawler.obeys !== "no" && crawler.fallbacks.length > 0))
    .map((crawler) => ({
      name: crawler.name,
      agent: crawler,
      dialect: DIALECTS[crawler.dialect],
      isMinor: !prominent.has(crawler),
    }));
  const [anyOther, ...unknown] = named.filter(({ name }) => !crawlerNamed(name));
  return [anyOther as Reader, ...known, ...unknown];
}

/** The names worth showing for readers that fare alike. */
export function namesOf(readers: readonly Reader[]): string[] {
  const major = readers.filter(({ isMinor }) => !isMinor);
  return (major.length > 0 ? major : readers).map(({ name }) => name);
}

/** Gathers the readers that have the same rule sets, so that each combination is analysed once. */
export function classesOf<Sets extends readonly RuleSet[]>(
  readers: readonly Reader[],
  rulesOf: (reader: Reader) => Sets,
  budget: Budget,
): { sets: Sets; readers: Reader[] }[] {
  const ids = new Map<RuleSet, number>();
  const classes = new Map<string, { sets: Sets; readers: Reader[] }>();
  for (const reader of readers) {
    if (budget.isSpent) break;
    const sets = rulesOf(reader);
    const key = sets.map((set) => cached(ids, set, () => ids.size)).join();
    cached(classes, key, () => ({ sets, readers: [] })).readers.push(reader);
  }
  return [...classes.values()];
}
