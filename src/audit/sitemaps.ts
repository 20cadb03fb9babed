import { detached, groupBy } from "../core/collections.ts";
import { plainPathStart } from "../core/url.ts";
import { gunzipped } from "../fetch/gzip.ts";
import { rootCause } from "../fetch/transport.ts";
import type { AuditFinding } from "../findings/finding.ts";
import { MessageError, reasonOf } from "../messages/errors.ts";
import { type Message, msg } from "../messages/message.ts";
import { webUrl } from "../urls/address.ts";
import { MOST_URLS, readSitemap, SitemapTooLarge } from "../urls/sitemap.ts";
import { siteFinding } from "./finding.ts";
import type { Resource, Site } from "./site.ts";
import type { Unchecked } from "./unchecked.ts";

const MOST_SITEMAPS = 2000;
const MOST_REDIRECTS = 5;

const FAULTS = {
  "unreadable-sitemap": msg("unreadable-sitemap.help"),
  "sitemap-over-limit": msg("sitemap-over-limit.help"),
  "foreign-sitemap": msg("foreign-sitemap.help"),
  "sitemap-loop": msg("sitemap-loop.help"),
};

interface Listing {
  readonly url: string;
  /** The indexes that lead to it. */
  readonly parents: readonly string[];
}

/** Reads the declared sitemaps and those that they list, or else /sitemap.xml, and passes on each of the site's URLs. */
export async function walkSitemaps(
  site: Site,
  declared: readonly string[],
  unchecked: Unchecked,
  onUrl: (url: string, sitemap: string) => void,
): Promise<{ sitemaps: number; findings: AuditFinding[] }> {
  const roots = [...new Set(declared.flatMap((url) => pageUrl(url, site.origin) ?? []))];
  const origins = new Set([site.origin, ...roots.map((url) => new URL(url).origin)]);
  const queue: Listing[] = (roots.length > 0 ? roots : [`${site.origin}/sitemap.xml`]).map((url) => ({
    url,
    parents: [],
  }));
  const seen = new Set(queue.map(({ url }) => url));
  const faults: { rule: keyof typeof FAULTS; message: Message; url: string }[] = [];
  let sitemaps = 0;
  let hasOwnUrl = false;
  let withOtherUrl: string | undefined;

  const open = async (url: string, redirects = 0): Promise<Resource> => {
    if (!origins.has(new URL(url).origin)) return { kind: "skipped", cause: msg("unread.undeclared-host") };
    const resource = await site.open(url);
    if (resource.kind !== "redirect") return resource;
    return redirects < MOST_REDIRECTS
      ? open(resource.target, redirects + 1)
      : { kind: "failed", cause: msg("unread.redirects") };
  };

  for (const [at, { url, parents }] of queue.entries()) {
    let count = 0;
    const onPage = (written: string): void => {
      count++;
      const page = plainPathStart(written) > 0 && written.startsWith(`${site.origin}/`) ? written : pageUrl(written);
      if (page?.startsWith(`${site.origin}/`)) {
        hasOwnUrl = true;
        onUrl(page, url);
      } else {
        withOtherUrl ??= url;
        const fault = page ? msg("gap.other-origin") : msg("gap.relative");
        unchecked.add(fault, written);
      }
    };
    const onSitemap = (written: string): void => {
      count++;
      const child = pageUrl(written, url);
      if (child === undefined) unchecked.add(msg("gap.relative"), written);
      else if (child === url || parents.includes(child))
        faults.push({ rule: "sitemap-loop", message: msg("sitemap-loop"), url });
      else if (seen.size >= MOST_SITEMAPS) unchecked.add(msg("gap.sitemap-limit", MOST_SITEMAPS), child);
      else if (seen.size < seen.add(child).size) queue.push({ url: detached(child), parents: [...parents, url] });
    };

    try {
      const resource = await open(url);
      if (resource.kind === "skipped") unchecked.add(msg("gap.sitemaps", resource.cause), url);
      if (resource.kind === "failed") throw new MessageError(msg("text", resource.cause));
      if (resource.kind !== "content") continue;
      for await (const entries of readSitemap(gunzipped(resource.body))) {
        for (const entry of entries) (entry.kind === "page" ? onPage : onSitemap)(entry.url);
      }
      sitemaps++;
      if (count > MOST_URLS)
        faults.push({ rule: "sitemap-over-limit", message: msg("sitemap-over-limit.entries"), url });
    } catch (error) {
      if (count > 0 || error instanceof SitemapTooLarge) sitemaps++;
      if (error instanceof SitemapTooLarge) {
        faults.push({
          rule: "sitemap-over-limit",
          message: msg("sitemap-over-limit.size"),
          url,
        });
        continue;
      }
      // /sitemap.xml was only a guess.
      if (at > 0 || roots.length > 0)
        faults.push({
          rule: "unreadable-sitemap",
          message: msg("unreadable-sitemap", reasonOf(rootCause(error))),
          url,
        });
    }
  }
  if (withOtherUrl && !hasOwnUrl)
    faults.push({ rule: "foreign-sitemap", message: msg("foreign-sitemap", site.origin), url: withOtherUrl });
  const findings = [...groupBy(faults, ({ message }) => message.key).values()].map((alike) =>
    siteFinding(alike[0].rule, alike[0].message, FAULTS[alike[0].rule], [...new Set(alike.map(({ url }) => url))]),
  );
  return { sitemaps, findings };
}

function pageUrl(written: string, base?: string): string | undefined {
  const url = webUrl(written, base);
  return url && url.origin + url.pathname + url.search;
}
