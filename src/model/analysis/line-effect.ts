/** What one line does: where it decides, if it is a rule, and what would change without it. */

import { applyEdits, type Line, removeWhole } from "../syntax/index.ts";
import { pathDecidedBy } from "./access.ts";
import { Budget } from "./budget.ts";
import { changesFor } from "./changes.ts";
import { classesOf, namesOf, realCrawlers } from "./compared-crawlers.ts";
import type { Diff } from "./diff.ts";
import { isSendable } from "./examples.ts";
import type { RobotsFile } from "./robots-file.ts";
import { settingChanges } from "./settings.ts";
import { wordsOf } from "./words.ts";

export interface LineEffect {
  /** A URL that the line decides, and the crawlers for which it decides any. */
  readonly decides: { readonly allows: boolean; readonly path: string; readonly agents: readonly string[] } | undefined;
  /** The crawlers that read the line, and for which other lines decide every URL that it matches. */
  readonly outranked: readonly string[];
  /** The crawlers that read the line, and for which it matches no URL. */
  readonly unmatched: readonly string[];
  /** What deleting the line does. That can be more than the line says, since groups may merge without it. */
  readonly deletion: Diff;
}

/** An editor asks while the pointer rests, so the answer must come at once. */
const STEPS_FOR_A_LINE = 20_000_000;

/** For every crawler in its own dialect, since a group can be merged with another for only some of its names. */
export function effectOfLine(file: RobotsFile, line: Line): LineEffect {
  const budget = new Budget(STEPS_FOR_A_LINE);
  // The first word of a name, such as `Web` in `Web Downloader`, is no crawler that the owner knows.
  const compared = realCrawlers([file]).filter(({ name, isMinor }) => !isMinor || file.directory.named(name));
  const classes = classesOf(compared, ({ dialect, agent }) => [file.rulesFor(dialect, agent, budget)] as const, budget);
  const uses = classes.flatMap(({ sets: [set], compared: alike }) => {
    const rules = set.rules.filter((rule) => rule.line === line.number);
    const path = rules.map((rule) => pathDecidedBy(rule, set, budget)).find((found) => found !== undefined);
    const isMatching = rules.flatMap(wordsOf).some((word) => isSendable(word, budget));
    return rules[0] ? { alike, path, isMatching, allows: rules[0].allow } : [];
  });
  const namesIn = (some: typeof uses): string[] => {
    const among = new Set(some.flatMap(({ alike }) => alike));
    return namesOf(compared.filter((asked) => among.has(asked)));
  };

  const without = file.withOctets(applyEdits(file.octets, [[removeWhole(line)]]));
  const changes = changesFor(compared, file, without, budget);
  const settings = settingChanges(file, without, compared, budget);
  const exact = budget.isExact;
  const deciding = uses.filter(({ path }) => path !== undefined);
  const idle = exact ? uses.filter(({ path }) => path === undefined) : [];
  const [first] = deciding;
  return {
    decides: first && { allows: first.allows, path: first.path as string, agents: namesIn(deciding) },
    outranked: namesIn(idle.filter(({ isMatching }) => isMatching)),
    unmatched: namesIn(idle.filter(({ isMatching }) => !isMatching)),
    deletion: { changes, settings, exact, equivalent: exact && changes.length + settings.length === 0 },
  };
}
