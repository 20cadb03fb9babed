/** Which files on disk may be written. */

import { realpathSync, statSync } from "node:fs";
import { basename } from "node:path";
import { type Message, MessageError, messageError, msg } from "../../messages/index.ts";
import { documentOf, type Source } from "../../model/analysis/index.ts";
import { type Refusal, refusalMessage, whyLeftAlone } from "../edit/index.ts";
import { readIfThere, realTarget } from "./write-file.ts";

/** Not even `--force` puts a robots.txt in place of the configuration, a template or some other file. */
export async function refuseToReplace(file: string, configPath: string | undefined): Promise<void> {
  const target = await realTarget(file);
  if (configPath !== undefined && target === (await realTarget(configPath)))
    throw messageError("overwrite.config", file);
  const refusal = whyLeftAlone(documentOf((await readIfThere(file)) ?? ""), target);
  if (refusal?.code === "source") throw messageError("overwrite.source", file, msg(`source.${refusal.kind}`));
  if (refusal && refusal.code !== "utf-16" && !/robots/i.test(basename(file)))
    throw messageError("overwrite.other", file, refusalMessage(refusal));
}

/** Why a source may not be rewritten. A link is judged by the name of its target too. */
export function whyNotRewritten({ path, bytes }: Source): Refusal | undefined {
  const document = documentOf(bytes);
  const refusal = whyLeftAlone(document, path);
  if (refusal || path === undefined || !statSync(path).isFile()) return refusal;
  return whyLeftAlone(document, basename(realpathSync(path)));
}

export const leftAlone = (name: string, refusal: Refusal): Message => msg("left-alone", name, refusalMessage(refusal));

export function refuseToRewrite(source: Source): void {
  const refusal = whyNotRewritten(source);
  if (refusal) throw new MessageError(leftAlone(source.name, refusal));
}
