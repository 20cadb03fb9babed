/** Links the engine's view of groups, by crawler, to the lines that a rule can mark and edit. */

import { type Block, type Line, nameOf } from "../../model/syntax/index.ts";
import { groupBy, rfc9309, type Selection } from "../../parser/index.ts";
import type { Context } from "./rule.ts";

/** A name in the file, where it first appears, and every group that it gets. */
export interface NamedCrawler {
  readonly name: string;
  readonly line: Line;
  readonly block: Block;
  readonly selection: Selection;
  /** Its User-agent lines in all blocks. */
  readonly mentions: readonly { readonly line: Line; readonly block: Block }[];
}

export function namedCrawlersIn({ file, blocks }: Context): NamedCrawler[] {
  const { index } = file.reading(rfc9309);
  const mentions = blocks.flatMap((block) => block.agents.map((line) => ({ line, block })));
  return [...groupBy(mentions, ({ line }) => nameOf(line))].flatMap(([name, all]) => {
    const selection = index.get(name);
    return selection ? [{ name, ...all[0], selection, mentions: all }] : [];
  });
}
