import { type PurposeAccess, whoGetsIn } from "../../model/analysis/index.ts";
import type { Crawler, Purpose } from "../../model/crawlers/index.ts";
import type { Line } from "../../model/syntax/index.ts";
import { rfc9309 } from "../../parser/index.ts";
import type { Context } from "./rule.ts";

/** The crawlers of a purpose, by whether the file shuts them out. */
export interface Stance {
  /** Those that a group of their own blocks, each with its User-agent line, in file order. */
  readonly blockedByName: readonly { readonly name: string; readonly line: Line }[];
  readonly allowed: readonly string[];
}

/** Returns nothing if the file names no crawler of this purpose. Most files name none, and that is quick to check. */
export function stanceOn(purpose: Purpose, { file, document, directory, budget }: Context): Stance | undefined {
  const { index } = file.reading(rfc9309);
  const isNamed = (name: string): boolean => index.has(name.toLowerCase());
  if (!directory.withPurpose(purpose).some(({ name }) => isNamed(name))) return undefined;
  const access = whoGetsIn(file, budget, purpose).purposes[0] as PurposeAccess;
  // If the file names every crawler of another purpose that this crawler has, it was blocked for that purpose.
  const isForThis = (crawler: Crawler | undefined): boolean =>
    crawler?.purpose === purpose &&
    !crawler.purposes.some((other) => other !== purpose && directory.namesFor(other).every(isNamed));
  const blockedByName = [...access.blocked, ...access.limited].flatMap((name) => {
    const line = document.lines[Number(index.get(name.toLowerCase())?.[0]?.line) - 1];
    return line && isForThis(directory.named(name)) ? { name, line } : [];
  });
  // A long Crawl-delay does not reliably block a crawler.
  const allowed = [...access.allowed, ...access.blockedByDelay.filter((name) => !isNamed(name))];
  return { blockedByName: blockedByName.sort((a, b) => a.line.number - b.line.number), allowed };
}
