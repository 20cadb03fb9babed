/** Writes the lines that make one Allow or Disallow take effect, in the groups where they belong. */

import { messageError, shownUrl } from "../../messages/index.ts";
import { type Budget, type RobotsFile, RuleSet } from "../../model/analysis/index.ts";
import { type Block, type Edit, lineAt, nameOf } from "../../model/syntax/index.ts";
import { groupBy, hasRules, isUsageName } from "../../parser/index.ts";
import {
  COMMENTS,
  type Group,
  includesName,
  inOrder,
  isOnlyFor,
  type RuleLine,
  type Target,
  type Writer,
} from "../edit/index.ts";
import { withOwnGroups } from "./own-groups.ts";
import { type Claim, firstProved, type Standing, standingsIn, unmetIn } from "./proof.ts";
import { claimFor, contradicts, linesFor, type RuleChange } from "./rule-change.ts";

/** An Allow such as `/*.css$` that needs more lines than this was probably not meant for so many folders. */
const MAX_ALLOWS = 8;

/** `unblocked` is the file as it would be without the bans that edits have added. */
export function applyRuleChange(writer: Writer, change: RuleChange, budget: Budget, unblocked?: RobotsFile): Writer {
  const claim = claimFor(writer, change, budget, unblocked);
  const unmet = unmetIn(writer.file, claim, budget);
  if (unmet.length === 0 && !budget.isSpent) return writer;

  const names = "names" in change.scope ? [...new Set(unmet.map(({ asked }) => asked.name))] : [];
  const attempt = (splitsShared: boolean, inPlace: boolean) => (): Writer => {
    const apart = withOwnGroups(writer, names, splitsShared, budget);
    const edited = inPlace ? apart.after(editsInGroups(apart, change, claim, budget)) : apart;
    return edited.after(edited.append(extraGroups(edited, change, claim, budget)));
  };
  // Every major dialect merges the groups of one name, so an extra group can do what an edit in place cannot.
  return firstProved(writer, claim, [attempt(true, true), attempt(false, true), attempt(false, false)], budget);
}

function editsInGroups(writer: Writer, change: RuleChange, claim: Claim, budget: Budget): Edit[] {
  const { scope } = change;
  const mayEdit = (block: Block): boolean =>
    !writer.managerOf(block) &&
    ("names" in scope
      ? isOnlyFor(scope.names, block)
      : block.agents.map(nameOf).every((name) => !isUsageName(name) && !includesName(scope.except, name)));
  const standings = standingsIn(writer.file, claim, budget).map((standing) => {
    // Groups with rules come first. In this dialect, a group without rules may end before the rules of its block.
    const selection = writer.file
      .reading(standing.asked.dialect)
      .select(standing.asked.agent)
      .toSorted((a, b) => Number(hasRules(b)) - Number(hasRules(a)));
    const isReached = standing.wrong.length > 0 || selection.some(hasRules);
    return { ...standing, blocks: isReached ? writer.groupsOf(selection).filter(mayEdit) : [] };
  });
  const unmet = standings.filter(({ wrong }) => wrong.length > 0);
  const removed = new Map(
    [...new Set(unmet.flatMap(({ blocks }) => blocks))].map((block) => [
      block,
      block.rules.filter((line) => contradicts(line, change)),
    ]),
  );
  const gone = new Set([...removed.values()].flat().map(({ number }) => number));
  // A crawler's new lines go into the first of its groups.
  const readersOf = groupBy(standings, ({ blocks: [first] }) => first);

  return [...removed].flatMap(([block, contradicting]) => {
    const targets = distinctTargets(readersOf.get(block) ?? []).map(({ rules, goal }) => ({
      rules: new RuleSet(
        rules.dialect,
        rules.rules.filter(({ line }) => !gone.has(line)),
      ),
      goal,
    }));
    const lines = checkedLines(targets, change, budget);

    // A group that no longer blocks anything says what it allows.
    const isEmptied =
      lines.length === 0 &&
      contradicting.length > 0 &&
      block.rules.every(
        (line) => contradicting.includes(line) || (change.path === "/" && change.allow && line.kind === "allow"),
      );
    const added = isEmptied ? [{ allow: change.allow, pattern: change.patterns[0] as string }] : lines;
    return writer.changeRules(block, added, contradicting, commentFor(added, change));
  });
}

function distinctTargets(standings: readonly Standing[]): Target[] {
  const byRules = [...groupBy(standings, ({ rules }) => rules).values()];
  return byRules.flatMap((alike) => [...groupBy(alike, ({ goal }) => goal).values()].map(([first]) => first));
}

function checkedLines(targets: readonly Target[], change: RuleChange, budget: Budget): readonly RuleLine[] {
  const lines = linesFor(targets, change, budget);
  const count = lines.filter(({ allow }) => allow).length;
  if (change.path.includes("*") && count > MAX_ALLOWS)
    throw messageError("edit.too-many-folders", shownUrl(change.path), count);
  return lines;
}

const commentFor = (lines: readonly RuleLine[], { patterns }: RuleChange): string | undefined =>
  lines.length > 1 && lines.some(({ pattern }) => !patterns.includes(pattern)) ? COMMENTS.overriding : undefined;

/** Extra groups for the crawlers that still lack the rule, such as those in a managed block. */
function extraGroups(writer: Writer, change: RuleChange, claim: Claim, budget: Budget): Group[] {
  const nameFor = ({ asked }: Standing): string => {
    if ("names" in change.scope) return asked.name;
    // The name is copied as it is written, so that each dialect takes it for the same name as before.
    const [obeyed] = writer.file.reading(asked.dialect).select(asked.agent);
    return obeyed ? lineAt(writer.document, obeyed.line).value : "*";
  };
  const byName = groupBy(unmetIn(writer.file, claim, budget), (standing) => nameFor(standing).toLowerCase());
  const needs = [...byName.values()].map((alike) => ({
    name: nameFor(alike[0]),
    rules: inOrder(checkedLines(distinctTargets(alike), change, budget)),
  }));
  return [...groupBy(needs, ({ rules }) => JSON.stringify(rules)).values()].map((alike) => ({
    names: alike.map(({ name }) => name),
    rules: alike[0].rules,
  }));
}
