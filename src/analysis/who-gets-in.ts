import { cached } from "../core/collections.ts";
import { DIALECTS } from "../core/dialects/index.ts";
import type { Purpose } from "../crawlers/crawler.ts";
import { crawlers, WELL_KNOWN_CRAWLERS } from "../crawlers/directory.ts";
import { type Access, accessOf } from "./access.ts";
import { Budget } from "./budget.ts";
import { ANY_OTHER } from "./compared-crawlers.ts";
import type { RobotsFile } from "./robots-file.ts";
import type { RuleSet } from "./rule-set.ts";

export interface CrawlerAccess {
  readonly name: string;
  readonly purpose: Purpose;
  readonly access: Access;
}

export interface WhoGetsIn {
  /** The best-known crawlers, and the known ones that the file names. */
  readonly crawlers: readonly CrawlerAccess[];
  /** For any crawler that the file does not name. */
  readonly others: Access;
  /** False when the work budget ran out, so that some exceptions may have been missed. */
  readonly exact: boolean;
}

/** How much of the site each crawler may fetch, in its own dialect and with its fallbacks. */
export function whoGetsIn(file: RobotsFile): WhoGetsIn {
  const budget = new Budget();
  const { index } = file.reading(DIALECTS.rfc9309);
  const named = crawlers.filter(({ name }) => index.has(name.toLowerCase()));
  const accesses = new Map<RuleSet, Access>();
  const accessTo = (rules: RuleSet): Access => cached(accesses, rules, () => accessOf(rules, budget));
  return {
    crawlers: [...new Set([...WELL_KNOWN_CRAWLERS, ...named])].map((crawler) => ({
      name: crawler.name,
      purpose: crawler.purpose,
      access: accessTo(file.rulesFor(DIALECTS[crawler.dialect], crawler, budget)),
    })),
    others: accessTo(file.rulesFor(DIALECTS.rfc9309, ANY_OTHER, budget)),
    exact: !budget.isSpent,
  };
}
