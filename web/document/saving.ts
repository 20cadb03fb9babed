/** Saves the open document to the project's file. Neither the old content nor the new one is then only on disk. */

import { linesOf, type ServedProject } from "../../src/frontends/editor/index.ts";
import { documentOf, isSamePlace, isUntouchedExample, isWorthKeeping, type Source, UTF8 } from "./document.ts";
import type { Draft } from "./drafts.ts";
import type { Session } from "./session.ts";

/** The project's file as it is now. Without `octets`, it does not exist. */
export interface DiskFile extends Pick<ServedProject, "octets"> {
  readonly source: Extract<Source, { kind: "disk" }>;
}

export interface Disk {
  /** Writes the bytes in place of the version with this digest. Gives nothing if the file has another by then. Rejects on failure. */
  write(octets: string, digest: string): Promise<DiskFile | undefined>;
  confirm(question: "replace" | "other-project" | "no-backup"): boolean;
}

/** `backed-up`: it was saved, and what the file held before is now a draft. */
export type Saving = "saved" | "backed-up" | "conflict" | "cancelled" | "example";

/** The author of a copy, so that no tab ever writes to one again. */
const NO_TAB = "none";

export async function save(session: Session, file: DiskFile, disk: Disk): Promise<Saving> {
  const { document, drafts, author } = session;
  const { source } = document;
  const isOwn = source.kind === "disk" && isSamePlace(source, file.source);
  const isForeign = !isOwn && (source.kind === "disk" || (session.draft?.project ?? author.project) !== author.project);
  if (isUntouchedExample(document)) return "example";
  if (isOwn && file.octets !== undefined && source.digest !== file.source.digest) return "conflict";
  if (isForeign ? !disk.confirm("other-project") : !isOwn && file.octets !== undefined && !disk.confirm("replace"))
    return "cancelled";

  const { name } = file.source;

  const copyOf = (octets: string | undefined): Draft | undefined =>
    drafts.all().find((draft) => isCopy(draft) && draft.project === author.project && draft.document.octets === octets);
  const keep = (kind: "backup" | "saved", octets: string): Draft | undefined =>
    drafts.save(documentOf({ kind, name }, octets, UTF8), { ...author, tab: NO_TAB });

  const earlierCopy = copyOf(file.octets);
  const needsBackup = Boolean(file.octets) && file.octets !== document.octets && !earlierCopy;
  const backup = needsBackup ? keep("backup", file.octets as string) : undefined;
  if (needsBackup && !backup && !disk.confirm("no-backup")) return "cancelled";

  const written = await disk.write(document.octets, file.source.digest);
  if (!written) return "conflict";

  // Another document may have been opened meanwhile.
  if (session.document.source === source)
    session.rebase({ source: written.source, original: document.octets, encoding: UTF8, baseline: undefined });
  // The draft of the edits goes first, which makes room for the copy.
  session.store();
  const copy = isWorthKeeping(document) && !copyOf(document.octets) && keep("saved", document.octets);
  // Saving as one writes would otherwise leave a copy for each line.
  if (
    copy &&
    earlierCopy?.document.source.kind === "saved" &&
    hasAllLinesOf(document.octets, earlierCopy.document.octets)
  )
    drafts.remove(earlierCopy);
  return backup ? "backed-up" : "saved";
}

const isCopy = ({ document: { source, original, octets } }: Draft): boolean =>
  (source.kind === "backup" || source.kind === "saved") && original === octets;

/** The last line may have been typed on. */
function hasAllLinesOf(later: string, earlier: string): boolean {
  const lines = new Set(linesOf(later));
  return later.startsWith(earlier) || linesOf(earlier).every((line) => lines.has(line));
}
