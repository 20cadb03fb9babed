/** Every rule of `lint` and `audit`, with its usual severity. Whatever is listed here can be configured and silenced. */
import type { Severity } from "./finding.ts";

/** About the file itself. Each has a check in `lint/rules/`. */
export const FILE_RULES = {
  "ambiguous-escape": "info",
  "blocked-assets": "warning",
  "blocked-sitemap": "warning",
  "byte-order-mark": "info",
  "empty-disallow-beside-ban": "warning",
  "full-url": "error",
  "full-width-character": "error",
  "gap-in-group": "info",
  "hash-in-path": "warning",
  "invalid-agent-name": "warning",
  "invalid-crawl-delay": "warning",
  "invalid-sitemap": "warning",
  "invisible-character": "error",
  "merged-groups": "error",
  "missing-colon": "error",
  "missing-slash": "error",
  "missing-wildcard": "warning",
  "misspelt-agent": "warning",
  "misspelt-key": "error",
  "noindex-line": "warning",
  "non-ascii-path": "info",
  "not-a-robots-file": "error",
  "not-utf-8": "error",
  "order-dependent": "info",
  "over-limit": "error",
  "quoted-value": "error",
  "redundant-rule": "info",
  "regular-expression": "error",
  "repeated-group": "info",
  "retired-agent": "warning",
  "rule-never-wins": "warning",
  "rule-outside-group": "error",
  "secret-path": "warning",
  "several-agents": "error",
  "several-directives": "error",
  "several-paths": "error",
  "shadowed-agent": "info",
  "shared-group": "info",
  "shared-rules-lost": "warning",
  "site-closed": "warning",
  "space-before-colon": "info",
  "space-in-path": "error",
  "stray-punctuation": "warning",
  "template-variable": "error",
  "trailing-comment": "info",
  "unknown-line": "warning",
  "unknown-rule-name": "warning",
  "unportable-allow": "info",
  "unportable-wildcard": "info",
  "utf-16": "error",
  "wrong-file-name": "error",
} as const satisfies Record<string, Severity>;

/** About how the file is served, and how it suits the site. `audit/` checks these. */
export const SITE_RULES = {
  "banned-engine": "info",
  "blocked-assets": "error",
  "blocked-image": "warning",
  "blocked-sitemap-url": "error",
  "error-status": "error",
  "file-in-subfolder": "error",
  "foreign-sitemap": "warning",
  "linked-but-blocked": "info",
  "missing-file": "warning",
  "no-page-read": "error",
  "prefix-catches-sibling": "error",
  "redirect-chain": "warning",
  "redirect-to-blocked": "warning",
  "sitemap-loop": "warning",
  "sitemap-over-limit": "warning",
  "unreadable-sitemap": "warning",
  "unseen-noindex": "error",
  "wrong-content-type": "warning",
  "wrong-file-name": "error",
} as const satisfies Record<string, Severity>;

/** Stands in for the findings of rules that ran out of budget. */
export const NOT_CHECKED = "not-checked";

export type FileRuleName = keyof typeof FILE_RULES;
export type SiteRuleName = keyof typeof SITE_RULES;

export const RULE_NAMES: readonly string[] = [...Object.keys({ ...FILE_RULES, ...SITE_RULES }), NOT_CHECKED].sort();
