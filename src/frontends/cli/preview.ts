import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { msg } from "../../messages/index.ts";
import type { Source } from "../../model/analysis/index.ts";
import { failsIf, type Outcome } from "../../model/findings/index.ts";
import { writeWhole } from "../../write/project/index.ts";
import { renderText } from "../report/index.ts";
import type { Terminal } from "./terminal.ts";

/** Every command that writes a file takes these. `--dry-run` previews, and `--check` also fails if there is a change. */
export interface PreviewFlags {
  readonly dryRun?: boolean | undefined;
  readonly check?: boolean | undefined;
  readonly format?: string;
}

export const isPreview = ({ dryRun, check }: PreviewFlags): boolean => Boolean(dryRun || check);

/** Shows a change in place of making it. */
export async function preview(
  { name, bytes: before }: Source,
  after: Uint8Array,
  { check = false, format = "text" }: PreviewFlags,
  terminal: Terminal,
): Promise<Outcome> {
  const isSame = Buffer.compare(before, after) === 0;
  if (format === "text" && isSame) terminal.tell(msg("nothing-to-change", name));
  else if (format === "text") {
    // The library that compares texts is loaded on demand.
    const { patchBlock } = await import("../report/patch.ts");
    await terminal.print(renderText({ blocks: patchBlock(name, before, after) }));
  }
  return failsIf(check && !isSame);
}

/** `old` is the file as it was read before the work began. */
export async function writeOrPreview(
  path: string,
  content: string,
  old: Uint8Array | undefined,
  flags: PreviewFlags,
  terminal: Terminal,
): Promise<Outcome> {
  if (!isPreview(flags)) return writeWhole(path, content, old).then(() => "pass");
  const bytes = existsSync(path) ? await readFile(path) : new Uint8Array();
  return preview({ name: path, bytes }, Buffer.from(content), flags, terminal);
}
