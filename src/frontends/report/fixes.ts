import { msg } from "../../messages/index.ts";
import { RobotsFile, type Source } from "../../model/analysis/index.ts";
import { directoryFor } from "../../model/crawlers/index.ts";
import type { Fixed } from "../../write/project/index.ts";
import { summaryOfFix } from "../wording/index.ts";
import { summaryBlocks } from "./changes.ts";
import { comparisonPart } from "./comparison.ts";
import { type Blocks, paragraph } from "./document.ts";
import { patchBlock } from "./patch.ts";

export function fixBlocks(
  original: Source,
  { source, report: { changed, dryRun, effect, disagreements = [], undecided = [] } }: Fixed,
): Blocks {
  const { name, bytes } = source;
  return [
    !changed && dryRun && paragraph(msg("nothing-to-change", name)),
    changed && !dryRun && paragraph(msg("fixed", name)),
    effect && summaryBlocks(summaryOfFix(effect, RobotsFile.from(bytes, directoryFor({})))),
    changed && dryRun && patchBlock(name, original.bytes, bytes),
    comparisonPart(msg("still-differing"), { disagreements, undecided }, true),
  ];
}
