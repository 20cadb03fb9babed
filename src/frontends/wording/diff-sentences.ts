/** A diff in a few sentences, for where there is no room for all of it. */

import {
  crawlersAsObject,
  listed,
  type Message,
  msg,
  sentences,
  shortened,
  shownUrl,
  type Text,
} from "../../messages/index.ts";
import type { Change, Diff, SettingChange } from "../../model/analysis/index.ts";
import { USAGE_GROUP } from "../../parser/index.ts";
import { sectionsOf } from "./sections.ts";
import { disputedChangeSentence } from "./sentences.ts";

/** The gravest first. `most` caps the sets of crawlers, and the settings. */
export function diffSentences(diff: Diff, most: number): Message[] {
  const { sections, hiddenSections } = sectionsOf(withoutImplied(diff.changes), most);
  const settings = diff.settings.flatMap((change) => settingSentences(change, 3));
  return [
    ...sections.map(({ headline, examples }) => sentences(msg("sentence", headline), ...examples.map(exampleSentence))),
    ...(hiddenSections > 0 ? [msg("diff.more-sections", hiddenSections)] : []),
    ...settings.slice(0, most),
    ...(settings.length > most ? [msg("diff.more-settings", settings.length - most)] : []),
    ...[disputedChangeSentence(diff) ?? []].flat(),
    ...(diff.exact ? [] : [msg("diff.undecided")]),
  ];
}

/** That a crawler has lost or gained a part goes without saying when it has lost or gained the whole site. */
export function withoutImplied(changes: readonly Change[]): Change[] {
  const keysOf = ({ agents, before }: Change): string[] => agents.map((name) => `${before.allowed} ${name}`);
  const whole = new Set(changes.filter(({ scope }) => scope === "site").flatMap(keysOf));
  return whole.size === 0
    ? [...changes]
    : changes.filter((change) => change.scope === "site" || !keysOf(change).every((key) => whole.has(key)));
}

function exampleSentence({ path, before, after }: Change): Message {
  const url = shownUrl(path, 100);
  if (after.line === null || (after.allowed && !/^allow/i.test(after.rule ?? "")))
    return msg("diff.example-freed", url, shortened(before.rule ?? ""));
  return msg("diff.example", url, after.allowed, msg("deciding-line", after.line, shortened(after.rule ?? "")));
}

export const settingName = (key: string): Text => (key === USAGE_GROUP ? msg("setting.usage-group") : key);

/** What was removed from a setting, and what was added. */
export function settingSentences({ key, agents, before, after }: SettingChange, most: number): Message[] {
  const setting = agents.length > 0 ? msg("diff.setting-for", key, crawlersAsObject(agents)) : settingName(key);
  const values = (texts: readonly string[]): Message =>
    listed(
      texts.map((text) => shownUrl(text, 200)),
      most,
    );
  if (before.length === 1 && after.length === 1)
    return [msg("diff.setting-changed", setting, values(before), values(after))];
  const without = (texts: readonly string[], others: ReadonlySet<string>): string[] =>
    texts.filter((text) => !others.has(text));
  const [removed, added] = [without(before, new Set(after)), without(after, new Set(before))];
  return [
    ...(removed.length > 0 ? [msg("diff.setting-removed", setting, values(removed))] : []),
    ...(added.length > 0 ? [msg("diff.setting-added", setting, values(added))] : []),
  ];
}
