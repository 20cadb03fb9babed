import { detached, groupBy } from "../core/collections.ts";
import { plainPathStart } from "../core/url.ts";
import { gunzipped } from "../fetch/gzip.ts";
import { rootCause } from "../fetch/transport.ts";
import type { AuditFinding } from "../findings/finding.ts";
import { webUrl } from "../urls/address.ts";
import { MOST_URLS, readSitemap, SitemapTooLarge } from "../urls/sitemap.ts";
import { siteFinding } from "./finding.ts";
import type { Resource, Site } from "./site.ts";
import type { Unchecked } from "./unchecked.ts";

const MOST_SITEMAPS = 2000;
const MOST_REDIRECTS = 5;

const FAULTS = {
  "unreadable-sitemap": "Serve it as XML or text with status 200, or stop announcing it.",
  "sitemap-over-limit": "Split it into files of at most 50,000 URLs and 50 MiB, and list those in a sitemap index.",
  "foreign-sitemap": "List absolute URLs of this site. For a copy of a site on another address, pass --origin.",
  "sitemap-loop": "List only sitemaps of pages in an index.",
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
  const faults: { rule: keyof typeof FAULTS; message: string; url: string }[] = [];
  let sitemaps = 0;
  let hasOwnUrl = false;
  let withOtherUrl: string | undefined;

  const open = async (url: string, redirects = 0): Promise<Resource> => {
    if (!origins.has(new URL(url).origin))
      return { kind: "skipped", cause: "they are on a host that robots.txt does not declare" };
    const resource = await site.open(url);
    if (resource.kind !== "redirect") return resource;
    return redirects < MOST_REDIRECTS
      ? open(resource.target, redirects + 1)
      : { kind: "failed", cause: "it redirects too often" };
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
        const fault = page
          ? "URLs are on another origin, for which this robots.txt does not speak"
          : "entries are not absolute URLs";
        unchecked.add(`Sitemap ${fault}`, written);
      }
    };
    const onSitemap = (written: string): void => {
      count++;
      const child = pageUrl(written, url);
      if (child === undefined) unchecked.add("Sitemap entries are not absolute URLs", written);
      else if (child === url || parents.includes(child))
        faults.push({ rule: "sitemap-loop", message: "A sitemap index leads back to itself", url });
      else if (seen.size >= MOST_SITEMAPS)
        unchecked.add(`Sitemaps were not read, because the audit stops at ${MOST_SITEMAPS}`, child);
      else if (seen.size < seen.add(child).size) queue.push({ url: detached(child), parents: [...parents, url] });
    };

    try {
      const resource = await open(url);
      if (resource.kind === "skipped") unchecked.add(`Sitemaps were not read, because ${resource.cause}`, url);
      if (resource.kind === "failed") throw new Error(resource.cause);
      if (resource.kind !== "content") continue;
      for await (const entries of readSitemap(gunzipped(resource.body))) {
        for (const entry of entries) (entry.kind === "page" ? onPage : onSitemap)(entry.url);
      }
      sitemaps++;
      if (count > MOST_URLS)
        faults.push({ rule: "sitemap-over-limit", message: "A sitemap has over 50,000 entries", url });
    } catch (error) {
      if (count > 0 || error instanceof SitemapTooLarge) sitemaps++;
      if (error instanceof SitemapTooLarge) {
        faults.push({
          rule: "sitemap-over-limit",
          message: "A sitemap is over 50 MiB, and the rest was not read",
          url,
        });
        continue;
      }
      // /sitemap.xml was only a guess.
      if (at > 0 || roots.length > 0)
        faults.push({
          rule: "unreadable-sitemap",
          message: `A sitemap cannot be read: ${rootCause(error).message}`,
          url,
        });
    }
  }
  if (withOtherUrl && !hasOwnUrl)
    faults.push({ rule: "foreign-sitemap", message: `No sitemap lists a URL of ${site.origin}`, url: withOtherUrl });
  const findings = [...groupBy(faults, ({ message }) => message).values()].map((alike) =>
    siteFinding(alike[0].rule, alike[0].message, FAULTS[alike[0].rule], [...new Set(alike.map(({ url }) => url))]),
  );
  return { sitemaps, findings };
}

function pageUrl(written: string, base?: string): string | undefined {
  const url = webUrl(written, base);
  return url && url.origin + url.pathname + url.search;
}
