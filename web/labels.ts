import type { Baseline } from "./document/document.ts";
import { projectId } from "./served.ts";
import { language, word } from "./words.ts";

export const timeLabel = (time: number): string =>
  new Date(time).toLocaleString(language, { dateStyle: "medium", timeStyle: "medium" });

/** Where a document or a baseline came from. */
export function sourceLabel(source: Baseline["source"]): string {
  switch (source.kind) {
    case "file":
      return source.name;
    case "disk":
      return source.path === projectId ? source.name : source.path;
    case "site":
      return word(
        source.isMissing ? "source.no-file" : "source.site",
        new URL(source.origin).host,
        timeLabel(source.time),
      );
    case "backup":
    case "saved":
      return word(`source.${source.kind}`, source.name);
    case "earlier":
      return word("source.earlier", timeLabel(source.time));
    default:
      return word(`source.${source.kind}`);
  }
}
