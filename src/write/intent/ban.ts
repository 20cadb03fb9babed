/** Blocks crawlers from the whole site, in a way that unblocking can undo. */

import { messageError } from "../../messages/index.ts";
import type { Budget } from "../../model/analysis/index.ts";
import { groupBy, isUsageName } from "../../parser/index.ts";
import {
  BAN,
  COMMENTS,
  type Group,
  includesName,
  namesIn,
  pause,
  pausedNames,
  solve,
  type Writer,
} from "../edit/index.ts";
import { banGroupsOf, keptOutByName } from "./banned.ts";
import { isInMarkedBlock } from "./blocked-by-edit.ts";
import { type Claim, firstProved, isProved, onlyAffects, type Scope, unmetIn } from "./proof.ts";
import { claimFor, type RuleChange, type TypedRule } from "./rule-change.ts";
import { applyRuleChange } from "./rules.ts";

export interface Ban {
  readonly names: readonly string[];
  /** The paths that the same edit allows to these crawlers. */
  readonly exceptions: readonly TypedRule[];
}

/** Writes the groups of a ban into the file, and gives the edited file. */
export type Placing = (writer: Writer, groups: readonly Group[]) => Writer;

/** The ban on a crawler that still has another group gets a comment, by which unblocking tells the two apart. */
export const atTheEnd: Placing = (writer, groups) => {
  const marked = groups.flatMap((group) =>
    [...groupBy(group.names, (name) => writer.groupsNaming(name).length > 0)].map(([hasGroup, names]) =>
      hasGroup && !group.comments?.length ? { ...group, names, comments: [COMMENTS.addedBan] } : { ...group, names },
    ),
  );
  return writer.after(writer.append(marked));
};

const changeFor = (scope: Scope, exceptions: readonly TypedRule[]): RuleChange => ({
  allow: false,
  path: "/",
  patterns: ["/"],
  scope,
  exceptions,
});

/** The claim that these crawlers can fetch nothing but the exceptions, and that nothing changes for any other. */
function banClaim(writer: Writer, { names, exceptions }: Ban, budget: Budget): Claim {
  const { goalFor } = claimFor(writer, changeFor({ names }, exceptions), budget);
  return { ...onlyAffects(names), goalFor };
}

/** Those of the crawlers that can still fetch something. */
export function notYetBanned(writer: Writer, ban: Ban, budget: Budget): string[] {
  const open = unmetIn(writer.file, banClaim(writer, ban, budget), budget).map(({ asked }) => asked.name);
  if (budget.isSpent) throw messageError("edit.undecided");
  return ban.names.filter((name) => includesName(open, name));
}

/** Pauses the crawlers' lines, and gives them groups with a ban. */
export function withBanGroups(start: Writer, ban: Ban, place: Placing, budget: Budget): Writer {
  if (ban.names.length === 0) return start;
  const claim = banClaim(start, ban, budget);
  const attempt = (): Writer => {
    const writer = pauseWherePossible(start.after(start.closeLastGroup(ban.names)), ban.names, budget);
    return place(writer, banGroups(writer, ban.names, claim, budget));
  };
  return firstProved(start, claim, [attempt], budget);
}

/** A name cannot leave a group if some dialect would then give that group's rules to another crawler. */
function pauseWherePossible(writer: Writer, names: readonly string[], budget: Budget): Writer {
  const named = names.filter((name) => writer.groupsNaming(name).some((block) => !writer.managerOf(block)));
  if (named.length === 0) return writer;
  const paused = pause(writer, named);
  if (isProved(writer, paused, onlyAffects(names), budget)) return paused;
  return named.length === 1 ? writer : named.reduce((each, name) => pauseWherePossible(each, [name], budget), writer);
}

/** Where a group that could not be paused allows something, the ban has longer Disallows that override it. */
function banGroups(writer: Writer, names: readonly string[], claim: Claim, budget: Budget): Group[] {
  const trial = atTheEnd(writer, [{ names, rules: [BAN] }]);
  const unmet = groupBy(unmetIn(trial.file, claim, budget), ({ asked }) => asked.name.toLowerCase());
  const bans = names.map((name) => {
    const { lines } = solve(unmet.get(name.toLowerCase()) ?? [], [], budget);
    const comments = isUsageName(name) ? [COMMENTS.usage] : lines.length > 0 ? [COMMENTS.addedBan] : [];
    return { name, group: { comments, rules: [BAN, ...lines] } };
  });
  return [...groupBy(bans, ({ group }) => JSON.stringify(group)).values()].map((alike) => ({
    ...alike[0].group,
    names: alike.map(({ name }) => name),
  }));
}

/**
 * Blocks those of the crawlers that are not blocked yet. One that an earlier edit has blocked, and has since been allowed
 * some path, only loses that exception.
 */
export function ban(start: Writer, wanted: Ban, place: Placing, budget: Budget): Writer {
  const open = notYetBanned(start, wanted, budget);
  const paused = pausedNames(start);
  const again = open.filter(
    (name) => isInMarkedBlock(start, name) || (includesName(paused, name) && banGroupsOf(start, name).length > 0),
  );
  const writer =
    again.length > 0 ? applyRuleChange(start, changeFor({ names: again }, wanted.exceptions), budget) : start;
  return withBanGroups(writer, { ...wanted, names: open.filter((name) => !again.includes(name)) }, place, budget);
}

/** Blocks every crawler but those in `except`. With their own groups paused, most of them obey the ban on `*`. */
export function banEveryone(
  start: Writer,
  exceptions: readonly TypedRule[],
  except: readonly string[],
  budget: Budget,
): Writer {
  const names = ["*", ...namesIn(start.blocks).filter((name) => !includesName(except, name))];
  const open = notYetBanned(start, { names, exceptions }, budget);
  if (open.length === 0) return start;

  const byName = banClaim(start, { names, exceptions }, budget);
  const attempt = (): Writer => {
    // A ban that the owner wrote on `*` is paused too, so that unblocking brings it back.
    const pausing = [...new Set(["*", ...open])];
    const paused = pauseWherePossible(start.after(start.closeLastGroup(pausing)), pausing, budget);
    const closed = atTheEnd(paused, banGroups(paused, ["*"], byName, budget));
    // A crawler that was banned by name stays so, or a later exception for everyone would be for it too.
    const keptOut = keptOutByName(start, budget).filter((name) => open.includes(name));
    const rest = [...new Set([...notYetBanned(closed, { names, exceptions }, budget), ...keptOut])];
    return rest.length === 0 ? closed : atTheEnd(closed, banGroups(closed, rest, byName, budget).map(asPartOfBanOnAll));
  };
  return firstProved(start, { ...byName, scope: { except } }, [attempt], budget);
}

const asPartOfBanOnAll = (group: Group): Group => ({ ...group, comments: [COMMENTS.repeatedBan] });
