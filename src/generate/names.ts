import { PURPOSES } from "../crawlers/crawler.ts";
import { crawlerNamed, crawlers, crawlersFor } from "../crawlers/directory.ts";
import { meantCrawler } from "../crawlers/meant-crawler.ts";
import { agentsListedIn } from "../crawlers/resolve.ts";
import { findRetired } from "../crawlers/retired.ts";
import { didYouMean, listed } from "../messages/phrases.ts";

/** Why this can stand neither for a crawler nor for a purpose, with the remedy. */
export function faultInName(name: string): string | undefined {
  if (crawlersFor(name) || crawlerNamed(name) || findRetired(name)) return undefined;
  if (name === "*") return 'Rules for every crawler go directly under "policy"';
  if (!/^[ -~]+$/.test(name) || /[#,;/*]|^ | $|^__usage_/.test(name)) {
    return `${JSON.stringify(name)} is not one crawler's name: write it in ASCII, without a version or any of # , ; / *`;
  }
  if (agentsListedIn(name).length > 1) return `"${name}" is several names. Give each by itself`;
  // Taking an unknown purpose for a name would give a file that blocks nobody.
  const words = name.toLowerCase().replace(/[ _]/g, "-");
  const isPurposeLike = /^ai(?:-|$)/.test(words) || (words.includes("-") && crawlersFor(words) !== undefined);
  if (
    !isPurposeLike &&
    (/[^a-z-]/.test(name) || /bot$|spider$|crawler$/.test(name)) &&
    !/^(?:SEO|Ads|Search)$/.test(name)
  )
    return undefined;
  const hint = didYouMean(words, PURPOSES) || ` The purposes are ${PURPOSES.join(", ")}.`;
  return `Unknown purpose "${name}".${hint}${isPurposeLike ? "" : " If it is a crawler's name, write it in other letter case"}`;
}

/** What owners call an operator, where the directory calls it something else. */
const OPERATORS: Readonly<Record<string, string>> = {
  facebook: "meta",
  "360": "qihoo 360",
  toutiao: "bytedance",
  tiktok: "bytedance",
  twitter: "x",
};

/** As `faultInName`, and also refuses a company or a near miss of a known name, since a list gives no other sign of the slip. */
export function faultInListedName(name: string): string | undefined {
  if (crawlersFor(name) || crawlerNamed(name)) return undefined;
  if (/ -|- /.test(name))
    return `"${name}" looks like two items of a list. Give each its own line, with the same indent`;
  const otherwise = 'To use the name as it is, move it to "crawlers" and give it its rules there';
  const hint = slipIn(name);
  return hint ? `${hint} ${otherwise}` : faultInName(/^socials?$/i.test(name) ? name.toLowerCase() : name);
}

/** Says so when a name is a company, or a near miss of a known crawler. */
export function slipIn(name: string): string | undefined {
  const lower = name.toLowerCase();
  const company = Object.hasOwn(OPERATORS, lower) ? OPERATORS[lower] : lower;
  const names = crawlers.filter(({ operator }) => operator.toLowerCase() === company).map((crawler) => crawler.name);
  if (names.length > 0) return `"${name}" is a company, and its crawlers go by other names: ${listed(names, 8)}.`;
  const meant = meantCrawler(name);
  return meant && `Unknown crawler "${name}". Did you mean "${meant}"?`;
}
