import { readersIn, realReaders } from "../analysis/audience.ts";
import type { Budget } from "../analysis/budget.ts";
import { type Change, changesFor } from "../analysis/changes.ts";
import type { RobotsFile } from "../analysis/robots-file.ts";
import { DIALECTS, MINOR_DIALECTS } from "../core/dialects/index.ts";
import { crawlerNamed } from "../crawlers/directory.ts";
import type { Example } from "../findings/finding.ts";
import { crawlerList, shownUrl } from "../messages/phrases.ts";

export interface Effect {
  readonly effect: string;
  readonly example: Example;
}

/** What a problem causes is what its fix would undo. */
export function effectOfFixing(file: RobotsFile, fixed: RobotsFile, budget: Budget): Effect | undefined {
  const files = [file, fixed];
  const [change] = changesFor(realReaders(files), file, fixed, budget, 3);
  if (change) {
    const isAssumed = change.agents.every((name) => (crawlerNamed(name)?.evidence ?? "assumed") === "assumed");
    return describe(change, `As written${isAssumed ? " and read by the standard" : ""}, ${crawlerList(change.agents)}`);
  }
  for (const dialect of [DIALECTS.rfc9309, ...MINOR_DIALECTS]) {
    const [other] = changesFor(readersIn(dialect, files), file, fixed, budget, 3);
    if (!other) continue;
    const name = other.agents.includes("*") ? "" : `, going by ${crawlerList(other.agents.slice(0, 1))},`;
    return describe(other, `As written, ${dialect.reader}${name}`);
  }
  return undefined;
}

function describe({ agents, path, before, scope }: Change, subject: string): Effect {
  const what = `${before.allowed ? "may" : "may not"} fetch ${scope === "part" ? shownUrl(path) : "the site's pages"}`;
  return { effect: `${subject} ${what}.`, example: { agents, path, allowed: before.allowed } };
}
