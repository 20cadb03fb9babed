import type { AuditFinding } from "../findings/finding.ts";
import type { SiteRuleName } from "../findings/registry.ts";
import { sectionPatterns } from "../generate/patterns.ts";
import { msg } from "../messages/message.ts";
import { listed, shownUrl } from "../messages/phrases.ts";

export type Conflict = keyof typeof CONFLICTS;
type Wording = Pick<AuditFinding, "message" | "help">;

/** The ways in which a line can work against the rest of the site. */
const CONFLICTS = {
  "blocked-sitemap-url": (count) => ({
    message: msg("blocked-sitemap-url", count),
    help: msg("blocked-sitemap-url.help"),
  }),
  "prefix-catches-sibling": (count, pattern) => ({
    message: msg("prefix-catches-sibling", count, shownUrl(pattern)),
    help: msg(
      "prefix-catches-sibling.help",
      listed(sectionPatterns(pattern).map((narrow) => `\`Disallow: ${narrow}\``)),
    ),
  }),
  "banned-engine": (count) => ({
    message: msg("banned-engine", count),
    help: msg("banned-engine.help"),
  }),
  "redirect-to-blocked": (count) => ({
    message: msg("redirect-to-blocked", count),
    help: msg("redirect-to-blocked.help"),
  }),
  "unseen-noindex": (count) => ({
    message: msg("unseen-noindex", count),
    help: msg("unseen-noindex.help"),
  }),
  "linked-but-blocked": (count) => ({
    message: msg("linked-but-blocked", count),
    help: msg("linked-but-blocked.help"),
  }),
  "blocked-assets": (count) => ({
    message: msg("blocked-assets.on-site", count),
    help: msg("blocked-assets.on-site-help"),
  }),
  "blocked-image": (count) => ({
    message: msg("blocked-image", count),
    help: msg("blocked-image.help"),
  }),
} satisfies Partial<Record<SiteRuleName, (count: number, pattern: string) => Wording>>;

export function describeConflict(conflict: Conflict, count: number, pattern: string): Wording {
  const describe: (count: number, pattern: string) => Wording = CONFLICTS[conflict];
  return describe(count, pattern);
}
