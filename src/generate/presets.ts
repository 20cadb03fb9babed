import type { Policy } from "./policy.ts";

export const PRESETS = {
  "allow-all": {},
  "block-all": { block: ["*"] },
  "no-ai-training": { block: ["ai-training"] },
  wordpress: { disallow: ["/wp-admin/", "/?s=", "/search/"], allow: ["/wp-admin/admin-ajax.php"] },
  shop: {
    disallowSections: ["/cart", "/checkout", "/account", "/search"],
    disallowParams: ["sort", "filter", "color", "size", "price"],
  },
} as const satisfies Record<string, Policy>;

export type PresetName = keyof typeof PRESETS;

/** Joins policies that consist of lists. Empty lists are left out. */
export function joinPolicies(policies: readonly Policy[]): Policy {
  const joined = new Map<string, unknown[]>();
  for (const [key, items] of policies.flatMap((policy) => Object.entries(policy))) {
    if (Array.isArray(items) && items.length > 0) joined.set(key, [...new Set([...(joined.get(key) ?? []), ...items])]);
  }
  return Object.fromEntries(joined);
}
