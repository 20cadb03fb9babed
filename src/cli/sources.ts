import { createReadStream, existsSync, statSync } from "node:fs";
import { readHead } from "../core/octets.ts";
import { misreadings } from "../lint/misreadings.ts";
import { counted } from "../messages/phrases.ts";
import { fileError } from "./outcome.ts";
import { notice } from "./output.ts";
import { projectRobotsTxt } from "./project.ts";

export const STDIN = "-";

/** A robots.txt that a command was given. */
export interface Source {
  /** For messages. */
  readonly name: string;
  /** None for standard input and for a site. */
  readonly path: string | undefined;
  /** Stops soon after the size limit, since no crawler reads further. */
  readonly bytes: Uint8Array;
}

export const isSiteUrl = (given: string): boolean => /^https?:\/\//i.test(given);

/** Reads a file, standard input, a live site's robots.txt, or the robots.txt of a project folder, by default the current one. */
export async function readSource(given = "."): Promise<Source> {
  // Loaded on demand, with the HTTP client.
  if (isSiteUrl(given)) return (await import("./live-source.ts")).fetchSource(given);
  if (given === STDIN) return { name: "<stdin>", path: undefined, bytes: await readHead(process.stdin) };
  try {
    const path = statSync(given).isDirectory() ? await projectRobotsTxt(given) : given;
    if (path === undefined)
      throw new Error("it has no robots.txt, public/robots.txt or static/robots.txt. Name the file");
    return { name: path, path, bytes: await readHead(createReadStream(path)) };
  } catch (error) {
    const looksLikeHost = !existsSync(given) && /^[\w.-]+\.(?:com|org|net|io|cn|ru)(?:\/|$)/.test(given);
    if (looksLikeHost) throw new Error(`there is no file ${given}. For the live site, write https://${given}`);
    throw fileError(`read ${given === "." ? "this folder" : given}`, error);
  }
}

/** Names the causes when a crawler cannot read the source as written, since its answers will then surprise. */
export function warnOfMisreadings({ name, bytes }: Source): void {
  for (const { rule, lines, message } of misreadings(bytes)) {
    const more = lines.length > 1 ? ` (and ${counted(lines.length - 1, "more line")})` : "";
    notice(`warning: ${name}:${lines[0]}: ${message}${more} [${rule}]`);
  }
}
