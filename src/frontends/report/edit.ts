import { msg } from "../../messages/index.ts";
import type { Edited } from "../../write/project/index.ts";
import { summaryOf } from "../wording/index.ts";
import { summaryBlocks } from "./changes.ts";
import { type Document, onPages, paragraph } from "./document.ts";
import { patchBlock } from "./patch.ts";

export function editDocument({ source, bytes, isChanged, difference, overruled }: Edited): Document {
  return {
    title: msg("diff.title"),
    subject: source.name,
    blocks: isChanged
      ? [summaryBlocks(summaryOf(difference), overruled), patchBlock(source.name, source.bytes, bytes)]
      : onPages(paragraph(msg("nothing-to-change", source.name))),
  };
}
