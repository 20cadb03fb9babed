import { createReadStream, existsSync, realpathSync, statSync } from "node:fs";
import { basename } from "node:path";
import { RobotsFile } from "../analysis/robots-file.ts";
import { readHead } from "../core/octets.ts";
import type { Refusal } from "../edit/refusal.ts";
import { whyLeftAlone, whyNotRendered } from "../edit/refusal.ts";
import { misreadings } from "../lint/misreadings.ts";
import { counted } from "../messages/phrases.ts";
import { refusalText } from "../messages/refusals.ts";
import { withScheme } from "../urls/address.ts";
import { fileError } from "./outcome.ts";
import { notice } from "./output.ts";
import { projectRobotsTxt } from "./project.ts";
import type { Source } from "./source.ts";
import { STDIN } from "./source.ts";

/** The URL, if a source is a site. A bare domain counts unless a file has that name, or it is a name such as robots.de. */
export function siteUrlIn(given: string): string | undefined {
  if (/^https?:\/\//i.test(given)) return given;
  return existsSync(given) || /^robots?\./i.test(given) ? undefined : withScheme(given);
}

/** Reads a file, standard input, a live site's robots.txt, or the robots.txt of a project folder, by default the current one. */
export async function readSource(given = "."): Promise<Source> {
  const url = siteUrlIn(given);
  // Loaded on demand, with the HTTP client.
  if (url) return (await import("./live-source.ts")).fetchSource(url);
  if (given === STDIN) return { name: "<stdin>", path: undefined, bytes: await readHead(process.stdin) };
  try {
    const path = statSync(given).isDirectory() ? await projectRobotsTxt(given) : given;
    if (path === undefined)
      throw new Error("it has no robots.txt, public/robots.txt or static/robots.txt. Name the file");
    return { name: path, path, bytes: await readHead(createReadStream(path)) };
  } catch (error) {
    throw fileError(`read ${given === "." ? "this folder" : given}`, error);
  }
}

/** As `readSource`, for a command that gives verdicts. A template or a program has none until it is rendered. */
export async function readRenderedSource(given?: string): Promise<Source> {
  const source = await readSource(given);
  // What a site serves is what crawlers get, however it looks.
  const refusal = source.origin ? undefined : whyNotRendered(RobotsFile.from(source.bytes).document, source.path);
  if (refusal) throw new Error(`${source.name} cannot be checked: ${refusalText(refusal)}`);
  return source;
}

/** Names the causes when a crawler cannot read the source as written, since its answers will then surprise. */
export function warnOfMisreadings({ name, bytes }: Source): void {
  for (const { rule, lines, message } of misreadings(bytes)) {
    const more = lines.length > 1 ? ` (and ${counted(lines.length - 1, "more line")})` : "";
    notice(`warning: ${name}:${lines[0]}: ${message}${more} [${rule}]`);
  }
}

/** Why a source may not be rewritten. A link is judged by the name of its target too. */
export function whyNotRewritten({ path, bytes }: Source): Refusal | undefined {
  const { document } = RobotsFile.from(bytes);
  return (
    whyLeftAlone(document, path) ??
    (path === undefined || !statSync(path).isFile() ? undefined : whyLeftAlone(document, basename(realpathSync(path))))
  );
}
