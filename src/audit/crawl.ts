import { rootCause } from "../fetch/transport.ts";
import { reasonOf } from "../messages/errors.ts";
import { msg } from "../messages/message.ts";
import { type Page, readPage } from "./page.ts";
import type { Site } from "./site.ts";
import type { Unchecked } from "./unchecked.ts";

const CONCURRENCY = 2;
/** A site with endless filters has endless links. */
const MOST_QUEUED = 100_000;

export interface Crawl {
  readonly site: Site;
  /** Pages to read once the links run out. */
  readonly spare: readonly string[];
  readonly maxPages: number;
  readonly unchecked: Unchecked;
  onPage(url: string, page: Page): void;
  onRedirect(url: string, target: string): void;
}

/** Reads the site's pages, breadth first. A page that fails is noted, and the rest go on. */
export async function crawl({ site, spare, maxPages, unchecked, onPage, onRedirect }: Crawl): Promise<void> {
  const queue = [...site.pages];
  const seen = new Set(queue);
  const enqueue = (url: string): void => {
    if (!site.isListed && seen.size < MOST_QUEUED && seen.size < seen.add(url).size) queue.push(url);
  };
  let [next, asked] = [0, 0];

  async function visit(url: string): Promise<void> {
    asked++;
    const resource = await site.open(url);
    if (resource.kind === "skipped") asked--;
    if (resource.kind === "redirect") {
      const target = resource.target.split("#", 1)[0] as string;
      if (!target.startsWith(`${site.origin}/`)) return unchecked.add(msg("gap.redirect"), `${url} → ${target}`);
      onRedirect(url, target);
      enqueue(target);
    } else if (resource.kind !== "content") {
      unchecked.add(msg("gap.pages", resource.cause), url);
    } else {
      // Starting to read and stopping frees the connection.
      if (!resource.isHtml) for await (const _ of resource.body) break;
      const page = await readPage(url, resource.isHtml ? resource.body : undefined, resource.robotsHeader);
      if (page.hasUnreadUrls) unchecked.add(msg("gap.encoding"), url);
      onPage(url, page);
      for (const link of page.links.keys()) enqueue(link);
    }
  }

  for (const extra of [[], spare]) {
    extra.forEach(enqueue);
    while (next < queue.length && asked < maxPages) {
      const batch = queue.slice(next, next + Math.min(CONCURRENCY, maxPages - asked));
      next += batch.length;
      await Promise.all(
        batch.map((url) =>
          visit(url).catch((error) => unchecked.add(msg("gap.pages", reasonOf(rootCause(error))), url)),
        ),
      );
    }
  }
  for (const url of queue.slice(next)) unchecked.add(msg("gap.page-limit", maxPages), url);
}
