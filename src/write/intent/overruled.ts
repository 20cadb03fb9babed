import { listed, type Message, msg } from "../../messages/index.ts";
import { Budget, changedWords, type RobotsFile, type RuleSet } from "../../model/analysis/index.ts";
import type { Line } from "../../model/syntax/index.ts";
import { MAJOR_DIALECTS } from "../../parser/index.ts";
import { includesName, isBanLine, Writer } from "../edit/index.ts";
import { banGroupsOf } from "./banned.ts";
import { wasBlockedByEdit } from "./blocked-by-edit.ts";
import type { CheckedIntent } from "./intent.ts";
import { namesToUnblock } from "./plan.ts";
import { profileOf } from "./proof.ts";

/** The owner's own lines that an edit has overruled without naming them. They are told before anything else. */
export function overruledBy(before: RobotsFile, after: RobotsFile, intent: CheckedIntent): Message[] {
  const { directory } = after;
  const budget = new Budget();
  const writer = new Writer(before);
  const edited = new Writer(after);
  const hasChanged = (name: string): boolean =>
    MAJOR_DIALECTS.some((dialect) => {
      const [was, is] = [before, after].map((file) => file.rulesFor(dialect, profileOf(name, directory), budget));
      return changedWords(was as RuleSet, is as RuleSet, budget).length > 0;
    });
  const withLine = (name: string, line: Line | undefined): Message[] =>
    line ? [msg("edit.name-and-line", name, line.number)] : [];

  const allowed = intent.block.purposes
    .flatMap((purpose) => directory.namesFor(purpose))
    .filter((name) => !includesName(intent.block.names, name) && hasChanged(name))
    .flatMap((name) => {
      const rules = writer.groupsNaming(name).flatMap((block) => (writer.managerOf(block) ? [] : block.rules));
      return withLine(
        name,
        rules.find(({ kind, value }) => (kind === "allow") === (value !== "")),
      );
    });
  const banned = namesToUnblock(intent, directory)
    .filter(
      (name) => !wasBlockedByEdit(writer, name) && banGroupsOf(edited, name).length < banGroupsOf(writer, name).length,
    )
    .flatMap((name) => withLine(name, banGroupsOf(writer, name)[0]?.rules.find(isBanLine)));
  return [
    ...(allowed.length > 0 ? [msg("edit.overrules-allow", listed(allowed, allowed.length))] : []),
    ...(banned.length > 0 ? [msg("edit.lifts-own-ban", listed(banned, banned.length))] : []),
  ];
}
