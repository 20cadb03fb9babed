import { crawlerList, lineNumbers, type Message, msg } from "../../messages/index.ts";
import type { Change } from "../../model/analysis/index.ts";
import { groupBy } from "../../parser/index.ts";
import { areasOf } from "./areas.ts";

/** Changes that affect the same crawlers. */
export interface Section {
  readonly headline: Message;
  readonly agents: readonly string[];
  readonly changes: readonly Change[];
  readonly hidden: number;
  /** The first change in each direction. */
  readonly examples: readonly Change[];
  /** Names the other crawlers' lines, where each has its own for the same change. */
  readonly likewise: Message | undefined;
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
    const lines = others.flat().flatMap(({ before, after }) => (before.allowed ? after : before).line ?? []);
    return {
      headline: headlineOf(crawlerList(agents), changes),
      agents,
      changes: changes.slice(0, most),
      hidden: Math.max(0, changes.length - most),
      examples: [...groupBy(changes, ({ before }) => before.allowed).values()].map(([first]) => first),
      likewise: lines.length > 0 ? msg("diff.likewise", lineNumbers(lines, most)) : undefined,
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

function headlineOf(who: Message, changes: Changes): Message {
  const [{ scope, before }] = changes;
  if (scope === "site") return msg("diff.site", who, before.allowed);
  if (scope === "most") return msg("diff.most", who, before.allowed);
  const blocked = areasOf(changes.filter((change) => change.before.allowed)).length;
  const unblocked = areasOf(changes.filter((change) => !change.before.allowed)).length;
  if (unblocked === 0) return msg("diff.blocked", who, blocked);
  if (blocked === 0) return msg("diff.unblocked", who, unblocked);
  return msg("diff.both", who, blocked, unblocked);
}
