import { type Message, messageError } from "../../messages/index.ts";
import { type Diff, diffFiles, RobotsFile, type Source } from "../../model/analysis/index.ts";
import { directoryFor } from "../../model/crawlers/index.ts";
import type { Notices } from "../../model/findings/index.ts";
import { toBytes } from "../../parser/index.ts";
import { failIfClosed, type ProjectOptions, warnOfMisreadings } from "../check/index.ts";
import {
  applyIntent,
  type EditOptions,
  type Intent,
  markedBlocksIn,
  notesOn,
  overruledBy,
  readIntent,
  withFileNameInErrors,
} from "../intent/index.ts";
import { refuseToRewrite } from "./guards.ts";
import { rewriteFile } from "./write-file.ts";

export interface Edited {
  readonly source: Source;
  readonly bytes: Uint8Array;
  readonly isChanged: boolean;
  readonly difference: Diff;
  /** The owner's own lines that the edit has overruled. */
  readonly overruled: readonly Message[];
  /** What else the owner should know beyond the patch and its effect. */
  readonly notes: readonly Message[];
}

/** Applies the intent to a source, and with `writes` to its file. Throws when the edit cannot be proved. */
export async function editSource(
  given: Source,
  intent: Intent,
  options: ProjectOptions & Pick<EditOptions, "expect">,
  writes: boolean,
  notices: Notices,
): Promise<Edited> {
  const directory = directoryFor(options);
  const checked = readIntent(intent, directory);
  const change = (source: Source) => {
    refuseToRewrite(source);
    const before = RobotsFile.from(source.bytes, directory);
    const after = withFileNameInErrors(source.name, () => applyIntent(before, checked, { expect: options.expect }));
    if (isEmptyIntent(intent) && markedBlocksIn(before.document).length === 0)
      throw messageError("edit.nothing", source.name);
    return { source, before, after, bytes: toBytes(after.octets) };
  };
  const { source, before, after, bytes } = writes ? await rewriteFile(given, change) : change(given);

  const notes = notesOn(before, after, checked);
  for (const note of notes) notices.note(note);
  warnOfMisreadings({ ...source, bytes }, directory, notices);
  failIfClosed({ ...source, bytes }, options, notices);
  const overruled = overruledBy(before, after, checked);
  return { source, bytes, isChanged: after !== before, difference: diffFiles(before, after), overruled, notes };
}

export const isEmptyIntent = (intent: Intent): boolean => Object.values(intent).every((value) => value === undefined);
