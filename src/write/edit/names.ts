/** Which lines of a group are for which crawlers. */

import { type Block, isRule, type Line, nameOf } from "../../model/syntax/index.ts";
import { groupBy, isUsageName } from "../../parser/index.ts";

export const includesName = (names: readonly string[], name: string): boolean =>
  names.some((each) => each.toLowerCase() === name.toLowerCase());

/** Whether all the names of a group are among these. */
export const isOnlyFor = (names: readonly string[], { agents }: Block): boolean =>
  agents.every((line) => includesName(names, nameOf(line)));

/** The settings, such as Crawl-delay, that are written below only these names, in a group that has other names too. */
export function settingsOnlyFor(names: readonly string[], { lines }: Block): Line[] {
  let isTheirs = false;
  let isInNames = false;
  return lines.filter((line) => {
    if (line.directive?.scope !== "group") return false;
    const isName = line.kind === "user-agent";
    if (isName) isTheirs = (isTheirs || !isInNames) && includesName(names, nameOf(line));
    isInNames = isName;
    return isTheirs && !isName && !isRule(line);
  });
}

/** The crawlers that these groups name, each once and spelt as it is written. */
export function namesIn(blocks: readonly Block[]): string[] {
  const lines = blocks.flatMap(({ agents }) => agents);
  return [...groupBy(lines, nameOf)]
    .filter(([name]) => name !== "" && name !== "*" && !isUsageName(name))
    .map(([name, [{ value }]]) => (value.toLowerCase() === name ? value : name));
}
