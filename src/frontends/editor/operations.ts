/** The workbench's edits. Each takes the file's exact bytes and gives new ones, or throws with the cause. */

import { type Message, messageError, msg, say, sentences, t } from "../../messages/index.ts";
import { type Diff, diffFiles, RobotsFile } from "../../model/analysis/index.ts";
import { directoryFor } from "../../model/crawlers/index.ts";
import { type Input, toOctets } from "../../parser/index.ts";
import { isEditable, refusalMessage, whyLeftAlone } from "../../write/edit/index.ts";
import { format } from "../../write/format/index.ts";
import type { Intent } from "../../write/intent/index.ts";
import {
  applyFixes,
  batchesOf,
  fix,
  Inspection,
  type LintFinding,
  type LintOptions,
  offersFor,
  placeOf,
  RULES,
} from "../../write/lint/index.ts";
import { summaryOfFix } from "../wording/index.ts";

export interface AppliedEdit {
  readonly octets: string;
  /** The main thing that it did for crawlers. */
  readonly headline: string;
  /** The rest, and what else the owner should know. */
  readonly details: readonly string[];
  /** Further edits that the owner may want, because this one has stopped short. */
  readonly offers: readonly { readonly title: string; readonly intent: Intent }[];
}

/** `summarize` says what the change means for crawlers. */
export function describeEdit(
  before: RobotsFile,
  octets: string,
  summarize: (effect: Diff, after: RobotsFile) => Message[] = summaryOfFix,
  notes: readonly Message[] = [],
): AppliedEdit {
  if (octets === before.octets) return { octets, headline: t("outcome.nothing"), details: notes.map(say), offers: [] };
  const after = before.withOctets(octets);
  const effect = diffFiles(before, after);
  const done = effect.equivalent && !effect.disputed ? msg("outcome.same") : msg("outcome.done");
  const [first, ...rest] = summarize(effect, after);
  return { octets, headline: say(sentences(done, first)), details: [...rest, ...notes].map(say), offers: [] };
}

function editableFile(input: Input, options: LintOptions): RobotsFile {
  const { fileName } = options;
  const file = RobotsFile.from(input, directoryFor(options));
  const refusal = isEditable(file, fileName) ? undefined : whyLeftAlone(file.document, fileName);
  if (refusal) throw messageError("outcome.refused", refusalMessage(refusal));
  return file;
}

/** Fixes the lines of one finding and no other's. With `choice`, takes that one of its choices. */
export function fixFinding(
  input: Input,
  { rule: name, line, column }: Pick<LintFinding, "rule" | "line" | "column">,
  choice: number | undefined,
  options: LintOptions,
): AppliedEdit {
  const before = new Inspection(editableFile(input, options), options);
  const rule = RULES.find((each) => each.name === name);
  const batch = batchesOf(rule ? before.problems(rule) : []).find(
    ([first]) => first.line.number === line && placeOf(before.file, first.line, first.span).column === column,
  );
  if (!rule || !batch) return describeEdit(before.file, before.file.octets);
  const after =
    choice === undefined ? applyFixes(before, rule, true, batch) : offersFor(before, rule, batch[0])[choice]?.after;
  return describeEdit(before.file, (after ?? before).file.octets);
}

export function fixEverything(input: Input, options: LintOptions): AppliedEdit {
  return describeEdit(editableFile(input, options), toOctets(fix(input, { ...options, unsafe: true })));
}

export function tidy(input: Input, options: LintOptions = {}): AppliedEdit {
  return describeEdit(editableFile(input, options), toOctets(format(input, options)));
}
