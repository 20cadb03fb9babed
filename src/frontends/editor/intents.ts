import { type Message, MessageError, msg, say, shortened, shownUrl } from "../../messages/index.ts";
import { Budget, documentOf, RobotsFile } from "../../model/analysis/index.ts";
import { type Directory, directoryFor } from "../../model/crawlers/index.ts";
import { type Document, isRule } from "../../model/syntax/index.ts";
import { hasSign } from "../../model/typed/index.ts";
import { toText } from "../../parser/index.ts";
import { looksLikeSection } from "../../write/generate/index.ts";
import { applyIntent, type Intent, readIntent } from "../../write/intent/index.ts";
import type { LintOptions } from "../../write/lint/index.ts";
import type { TextChange } from "./positions.ts";
import { changeBetween } from "./positions.ts";

/** An editor asks at every move of the cursor, so an edit that takes long to prove is not offered. */
const STEPS_FOR_AN_OFFER = 10_000_000;

/** The change that `robotsmith edit` would make, if any. Throws, with the cause, where that would refuse. */
export function editByIntent(
  text: string,
  intent: Intent,
  options: LintOptions = {},
  budget?: Budget,
): TextChange | undefined {
  const file = RobotsFile.from(text, directoryFor(options));
  return changeBetween(text, toText(applyIntent(file, readIntent(intent, file.directory), options, budget).octets));
}

/** The edits by intent that suit a line, counted from 0, and that are proved. */
export function intentActions(
  text: string,
  lineIndex: number,
  options: LintOptions = {},
): { title: string; change: TextChange }[] {
  return intentsAt(documentOf(text), lineIndex, directoryFor(options)).flatMap(([title, intent]) => {
    try {
      const change = editByIntent(text, intent, options, new Budget(STEPS_FOR_AN_OFFER));
      return change ? { title: say(title), change } : [];
    } catch (error) {
      if (error instanceof MessageError) return [];
      throw error;
    }
  });
}

function intentsAt(document: Document, lineIndex: number, directory: Directory): [Message, Intent][] {
  const line = document.lines[lineIndex];
  const value = toText(line?.value ?? "");
  // A value with a separator would be taken for several paths.
  if (line && isRule(line) && /^\S+$/.test(value) && !hasSign(value)) {
    // A final "*" keeps a prefix from being taken for a section.
    const path = looksLikeSection(value) ? `${value}*` : value;
    return [
      [msg("action.disallow", shownUrl(value)), { disallow: [path] }],
      [msg("action.allow", shownUrl(value)), { allow: [path] }],
    ];
  }
  if (line?.comment.includes(" robotsmith: block ")) return [[msg("action.refresh"), {}]];
  const purpose = directory.named(value)?.purpose;
  const targets =
    line?.kind === "user-agent" && value !== "*"
      ? [value, ...(purpose && purpose !== "search" ? [purpose] : [])]
      : ["ai-training"];
  return targets.flatMap((target): [Message, Intent][] => [
    [msg("action.block", shortened(target)), { block: [target] }],
    [msg("action.unblock", shortened(target)), { unblock: [target] }],
  ]);
}
