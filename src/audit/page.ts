import { webUrl } from "../urls/address.ts";
import { markupParser } from "../urls/markup.ts";
import type { Bytes } from "../urls/streams.ts";

export type AssetKind = "script" | "stylesheet" | "image";

/** What a page says to crawlers, and what it refers to on its own origin. */
export interface Page {
  /** The lower-case names that are told `noindex`. "robots" is every crawler. */
  readonly noindexFor: ReadonlySet<string>;
  readonly links: ReadonlyMap<string, { readonly nofollow: boolean }>;
  readonly assets: ReadonlyMap<string, AssetKind>;
  /** Some of its references are not UTF-8, and are left out. */
  readonly hasUnreadUrls: boolean;
}

const MOST_BYTES = 5 << 20;
const PRELOADS: Readonly<Record<string, AssetKind>> = { script: "script", style: "stylesheet", image: "image" };
/** Cloudflare adds these to pages, which do not need them. The site's resized images are there too. */
const CLOUDFLARE_OWN = /^\/cdn-cgi\/(?!image)/;
const saysNoindex = (directives: string): boolean =>
  /(?:^|[\s,;])(?<!:\s*)(?:noindex|none)(?=[\s,;]|$)/i.test(directives.slice(0, 1000));

export async function readPage(url: string, html: Bytes | undefined, robotsHeader = ""): Promise<Page> {
  const { origin } = new URL(url);
  const noindexFor = new Set(noindexInHeader(robotsHeader));
  const links = new Map<string, { nofollow: boolean }>();
  const assets = new Map<string, AssetKind>();
  let base: string | undefined;
  let followsNothing = false;
  let hasUnreadUrls = false;

  const own = (reference: string | undefined): string | undefined => {
    if (reference?.includes("\uFFFD")) {
      hasUnreadUrls = true;
      return undefined;
    }
    const target = reference?.trim() ? webUrl(reference, base ?? url) : undefined;
    return target?.origin === origin ? origin + target.pathname + target.search : undefined;
  };
  const onopentag = (tag: string, attributes: Record<string, string>): void => {
    const { href, name, content = "", rel = "" } = attributes;
    if (tag === "base" && href && URL.canParse(href, url)) base ??= new URL(href, url).href;
    if (tag === "meta" && name && saysNoindex(content)) noindexFor.add(name.trim().toLowerCase());
    if (tag === "meta" && name?.toLowerCase() === "robots") followsNothing ||= /\bnofollow\b/i.test(content);

    const link = tag === "a" || tag === "area" ? own(href) : undefined;
    if (link && links.get(link)?.nofollow !== false)
      links.set(link, { nofollow: followsNothing || /\bnofollow\b/i.test(rel) });
    for (const [reference, kind] of assetsOf(tag, attributes)) {
      const asset = own(reference);
      if (asset && !CLOUDFLARE_OWN.test(asset.slice(origin.length))) assets.set(asset, kind);
    }
  };

  const [parser, decoder] = [markupParser({ onopentag }, false), new TextDecoder()];
  let size = 0;
  for await (const chunk of html ?? []) {
    parser.write(decoder.decode(chunk, { stream: true }));
    size += chunk.length;
    if (size > MOST_BYTES) break;
  }
  parser.end();
  return { noindexFor, links, assets, hasUnreadUrls };
}

function assetsOf(
  tag: string,
  { src, srcset = "", href, rel = "", poster, as = "", width, height }: Record<string, string>,
): [string | undefined, AssetKind][] {
  if (tag === "script") return [[src, "script"]];
  const isTrackingPixel = Number(width) <= 1 && Number(height) <= 1;
  if (isTrackingPixel) return [];
  if (tag === "video") return [[poster, "image"]];
  if (tag === "img" || tag === "source") {
    const candidates = srcset
      .split(/,\s+|(?<=\s[\d.]{1,9}[wx]),/)
      .map((candidate) => candidate.trim().split(/\s/, 1)[0]);
    return [tag === "img" ? src : undefined, ...candidates].map((reference) => [reference, "image"]);
  }
  if (tag !== "link") return [];
  const relations = rel.toLowerCase().split(/\s+/);
  if (relations.includes("stylesheet")) return [[href, "stylesheet"]];
  if (relations.includes("modulepreload")) return [[href, "script"]];
  return relations.includes("preload") && Object.hasOwn(PRELOADS, as) ? [[href, PRELOADS[as] as AssetKind]] : [];
}

/** In `googlebot: nofollow, noindex`, a name applies until the next one. */
function* noindexInHeader(header: string): Generator<string> {
  let crawler = "robots";
  for (const part of header.toLowerCase().split(",")) {
    const [, name, directive = part] = /^\s*(?!max-|unavailable_after)([\w-]+)\s*:(.*)/.exec(part) ?? [];
    crawler = name ?? crawler;
    if (saysNoindex(directive)) yield crawler;
  }
}
