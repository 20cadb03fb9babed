import type { Change } from "../analysis/changes.ts";
import { groupBy } from "../core/collections.ts";
import { counted, crawlerList, listed } from "../messages/phrases.ts";

/** Changes that affect the same crawlers. */
export interface Section {
  readonly headline: string;
  readonly agents: readonly string[];
  readonly changes: readonly Change[];
  readonly hidden: number;
  /** Names the other crawlers' lines, where each has its own for the same change. */
  readonly likewise: string | undefined;
}

type Changes = [Change, ...Change[]];

/** A diff's changes as people read them. `most` caps the sections, and the examples in each. */
export function sectionsOf(all: readonly Change[], most: number): { sections: Section[]; hiddenSections: number } {
  // Changes for the same crawlers share one list, so it serves as the key.
  const byCrawlers = [...groupBy(all, ({ agents }) => agents).values()];
  const merged = [...groupBy(byCrawlers, withoutLineNumbers).values()];
  const sections = merged.slice(0, most).map((alike) => {
    const [changes, ...others] = alike;
    const agents = [...new Set(alike.flatMap(([first]) => first.agents))];
    const lines = [
      ...new Set(others.flat().map(({ before, after }) => String((before.allowed ? after : before).line))),
    ];
    return {
      headline: headlineOf(agents, changes),
      agents,
      changes: changes.slice(0, most),
      hidden: Math.max(0, changes.length - most),
      likewise:
        lines.length > 0
          ? `The others likewise, by ${lines.length > 1 ? "lines" : "line"} ${listed(lines, most)}.`
          : undefined,
    };
  });
  return { sections, hiddenSections: merged.length - sections.length };
}

/** Crawlers that each have lines of their own for the same changes are told of together. */
function withoutLineNumbers(changes: Changes): string {
  return JSON.stringify(
    changes.map(({ scope, path, before, after }) => [scope, path, before.allowed, before.rule, after.rule]),
  );
}

function headlineOf(agents: readonly string[], changes: Changes): string {
  const [{ scope, before }] = changes;
  const who = crawlerList(agents).replace(/^any/, "Any");
  if (scope !== "part") {
    const verb = `${before.allowed ? "lose" : "gain"}${agents.length === 1 ? "s" : ""}`;
    return `${who} ${verb} ${scope === "site" ? "the whole site" : "most of the site"}`;
  }
  const closed = changes.filter((change) => change.before.allowed).length;
  const opened = changes.length - closed;
  const counts = [closed > 0 && `${counted(closed, "area")} closed`, opened > 0 && `${counted(opened, "area")} opened`];
  return `${who}: ${counts.filter(Boolean).join(", ")}`;
}
