import type { AuditFinding } from "../findings/finding.ts";
import type { SiteRuleName } from "../findings/registry.ts";
import { sectionPatterns } from "../generate/patterns.ts";
import { counted, listed } from "../messages/phrases.ts";

export type Conflict = keyof typeof CONFLICTS;
type Wording = Pick<AuditFinding, "message" | "help">;

const isOrAre = (count: number): string => (count === 1 ? "is" : "are");

/** The ways in which a line can work against the rest of the site. */
const CONFLICTS = {
  "blocked-sitemap-url": (count) => ({
    message: `${counted(count, "sitemap URL")} ${isOrAre(count)} blocked`,
    help: "The sitemap asks for these to be crawled. Narrow the rule, or take them out of the sitemap.",
  }),
  "prefix-catches-sibling": (count, pattern) => ({
    message: `${counted(count, "sitemap URL")} ${isOrAre(count)} blocked only for starting with the same letters as ${pattern}`,
    help: `To close just that page and what is below it, write ${listed(sectionPatterns(pattern).map((narrow) => `\`Disallow: ${narrow}\``))}.`,
  }),
  "banned-engine": (count) => ({
    message: `${counted(count, "sitemap URL")} ${isOrAre(count)} blocked, by a ban on the whole site`,
    help: "That is fine if this search engine is meant to stay out.",
  }),
  "redirect-to-blocked": (count) => ({
    message: `${counted(count, "sitemap URL")} ${count === 1 ? "redirects" : "redirect"} to a blocked URL`,
    help: "Crawlers cannot follow the redirect. Narrow the rule, or take the old address out of the sitemap.",
  }),
  "unseen-noindex": (count) => ({
    message: `The noindex of ${counted(count, "blocked page")} is never seen`,
    help: "A crawler must fetch a page to see its noindex, and can list a blocked URL without it. Open these pages, and keep the noindex.",
  }),
  "linked-but-blocked": (count) => ({
    message: `${counted(count, "blocked URL")} ${isOrAre(count)} linked from open pages, and can be listed anyway`,
    help: "Blocking is not de-indexing. If they must stay out of results, open them and add noindex, or put them behind a login.",
  }),
  "blocked-assets": (count) => ({
    message: `${counted(count, "script or stylesheet", "scripts or stylesheets")} that open pages need ${isOrAre(count)} blocked`,
    help: "Search engines render the pages without them. Narrow the rule, or add a longer Allow for these files.",
  }),
  "blocked-image": (count) => ({
    message: `${counted(count, "image")} on open pages ${isOrAre(count)} blocked`,
    help: "They are missing from image search and from the rendered page. Narrow the rule, unless that is meant.",
  }),
} satisfies Partial<Record<SiteRuleName, (count: number, pattern: string) => Wording>>;

export function describeConflict(conflict: Conflict, count: number, pattern: string): Wording {
  const describe: (count: number, pattern: string) => Wording = CONFLICTS[conflict];
  return describe(count, pattern);
}
