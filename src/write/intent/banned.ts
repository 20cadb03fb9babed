/** Who is banned, and by which lines. A ban is a Disallow for the whole site. */

import {
  ANY_PATH,
  accessOf,
  type Budget,
  closedByName,
  isAllowedBy,
  type RobotsFile,
} from "../../model/analysis/index.ts";
import type { Block, Line } from "../../model/syntax/index.ts";
import { type AgentProfile, type Dialect, MAJOR_DIALECTS, rfc9309 } from "../../parser/index.ts";
import { includesName, isBanLine, namesIn, type Writer } from "../edit/index.ts";
import { dialectOf, profileOf } from "./proof.ts";

/** Whether the crawler's rules block every page that has no exception. */
export function isBanned(file: RobotsFile, agent: AgentProfile, budget: Budget, dialect?: Dialect): boolean {
  const rules = file.rulesFor(dialect ?? dialectOf(agent.name, file.directory), agent, budget);
  return !isAllowedBy(rules.winnerAt(ANY_PATH, budget));
}

/** Whether the crawler may fetch nothing at all, as the standard reads the file. */
export const isClosedTo = (file: RobotsFile, name: string, budget: Budget): boolean =>
  accessOf(file.rulesFor(rfc9309, profileOf(name, file.directory), budget), budget) === "closed";

/** The Allow and Disallow lines of the groups that a crawler obeys. */
export const rulesObeyedBy = (writer: Writer, agent: AgentProfile): Line[] =>
  [...new Set(writer.groupsOf(writer.file.reading(rfc9309).select(agent)))].flatMap(({ rules }) => rules);

/** The groups that name this crawler and have a ban. */
export const banGroupsOf = (writer: Writer, name: string): Block[] =>
  writer.groupsNaming(name).filter(({ rules }) => rules.some(isBanLine));

/** Whether a group that names the crawler bans it, as some major dialect reads the file. */
export const isBannedByName = (writer: Writer, name: string, budget: Budget): boolean =>
  banGroupsOf(writer, name).length > 0 &&
  MAJOR_DIALECTS.some((dialect) => isBanned(writer.file, profileOf(name, writer.directory), budget, dialect));

/**
 * The names that a path for everyone is not opened to, since their own groups ban them. A search engine whose ban has
 * exceptions is not among them: its group lists what the site offers to search.
 */
export function keptOutByName({ file, blocks, directory }: Writer, budget: Budget): string[] {
  const closed = closedByName(file, budget);
  return namesIn(blocks).filter((name) =>
    directory.named(name)?.purpose === "search"
      ? includesName(closed, name)
      : isBanned(file, { name }, budget, rfc9309),
  );
}

/** A profile that selects the groups which the crawler would obey without its own groups and its banned fallbacks. */
export function withoutItsBans(file: RobotsFile, name: string, budget: Budget): AgentProfile {
  const profile = profileOf(name, file.directory);
  const dialect = dialectOf(name, file.directory);
  const fallbacks = (profile.fallbacks ?? []).filter(
    (fallback) => !isBanned(file, { name: fallback, ignoresStar: true }, budget, dialect),
  );
  return { ...profile, name: "(unnamed)", fallbacks };
}

/** Whether the crawler would be banned without its own groups too. */
export const isUnderSharedBan = (writer: Writer, name: string, budget: Budget): boolean =>
  name !== "*" && rulesObeyedBy(writer, withoutItsBans(writer.file, name, budget)).some(isBanLine);
