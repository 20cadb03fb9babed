/** A few plain questions, as a terminal and a form both ask them, and the policy that their answers make. */
import { looksLikeSection } from "./patterns.ts";
import type { Policy } from "./policy.ts";
import type { PresetName } from "./presets.ts";

export const STARTING_POINTS = ["allow-all", "wordpress", "shop", "block-all"] as const satisfies PresetName[];

export const UNWANTED = ["ai-training", "ai-search", "ai-assistant", "seo"] as const;

/** Chinese commas separate items, unless Chinese text follows, as in a page's name. */
export const splitAtChineseCommas = (typed: string): string[] =>
  typed.split(/[，、；](?!\p{Script=Han})\s*/u).filter(Boolean);

/** The items of a typed list. A Western comma separates only before a space or another path, as a path can contain one. */
export const itemsIn = (typed: string): string[] => typed.split(/,(?=\s|\/|$)|\s/).flatMap(splitAtChineseCommas);

/** A bare /admin is meant as that section, not as every name that starts so. */
export function policyBlocking(paths: readonly string[]): Policy {
  return {
    disallow: paths.filter((path) => !looksLikeSection(path)),
    disallowSections: paths.filter(looksLikeSection),
  };
}
