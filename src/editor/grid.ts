import { ANY_OTHER } from "../analysis/audience.ts";
import { type CheckResult, createChecker } from "../analysis/checker.ts";
import { DIALECTS } from "../core/dialects/index.ts";
import { isUsableUrl } from "../core/url.ts";
import { crawlersFor, namesFor } from "../crawlers/directory.ts";
import { resolveAgent } from "../crawlers/resolve.ts";
import { shortened } from "../messages/phrases.ts";
import { remarkOnSlip } from "../report/sentences.ts";

const USUAL_AGENTS = ["Googlebot", "Bingbot", "YandexBot", "Baiduspider", "GPTBot", ANY_OTHER];

export interface GridRow {
  readonly url: string;
  /** None when the row is no URL. `others` are the readers that would answer the other way. */
  readonly cells: readonly (CheckResult & { readonly others: readonly string[] })[];
}

export interface Grid {
  readonly headings: readonly string[];
  readonly rows: readonly GridRow[];
  readonly remarks: readonly string[];
}

/** Each URL against the usual crawlers and those asked for: one whole header, or names and purposes between commas. */
export function grid(text: string, urls: readonly string[], asked: string): Grid {
  const given = (asked.includes("/") ? [asked] : asked.split(",")).map((each) => each.trim()).filter(Boolean);
  const names = new Set([...given.flatMap((each) => (crawlersFor(each) ? namesFor(each) : each)), ...USUAL_AGENTS]);
  const agents = [...names].map((name) => resolveAgent(name));
  const check = createChecker(text, agents);
  const rows = urls.map((url) => {
    // A pasted example.com/a is a URL too.
    const usable = [url, ...(/^[\w.-]+\.[a-z]{2,}(?:\/|$)/i.test(url) ? [`https://${url}`] : [])].find(isUsableUrl);
    const results = usable === undefined ? [] : check(usable);
    return { url, cells: results.map((result) => ({ ...result, others: dissentersOf(result) })) };
  });
  const unknown = agents.filter(({ crawler, given: name }) => !crawler && name !== ANY_OTHER);
  return {
    headings: agents.map(
      ({ crawler, given: name }) => crawler?.name ?? (name === ANY_OTHER ? "Others" : shortened(name, 16)),
    ),
    rows,
    remarks: unknown.map(
      ({ given: name }) => remarkOnSlip(name)[0] ?? `"${shortened(name, 40)}" is not a known crawler.`,
    ),
  };
}

function dissentersOf({ disagreeing }: CheckResult): string[] {
  return disagreeing.filter((name) => DIALECTS[name].tier !== "belief").map((name) => DIALECTS[name].reader);
}
