import { ANY_OTHER } from "../analysis/audience.ts";
import { type CheckResult, createChecker } from "../analysis/checker.ts";
import { DIALECTS } from "../core/dialects/index.ts";
import { parse } from "../core/robots.ts";
import { agentsListedIn, resolveAgents } from "../crawlers/resolve.ts";
import { counted, shortened } from "../messages/phrases.ts";
import { listFaultText, otherHostsText, rowFaultText } from "../messages/url-lists.ts";
import { remarkOnSlip } from "../report/sentences.ts";
import type { ListEntry } from "../urls/list.ts";
import { readUrlList } from "../urls/list.ts";
import { OtherHosts } from "../urls/other-hosts.ts";
import type { Bytes } from "../urls/streams.ts";

const MOST_ROWS = 200;
const USUAL_AGENTS = ["Googlebot", "Bingbot", "YandexBot", "Baiduspider", "GPTBot", ANY_OTHER];

export interface GridRow {
  readonly url: string;
  /** Why the row is no URL. */
  readonly fault?: string;
  /** None when the row is no URL. `others` are the readers that would answer the other way. */
  readonly cells: readonly (CheckResult & { readonly others: readonly string[] })[];
}

export interface Grid {
  readonly headings: readonly string[];
  readonly rows: readonly GridRow[];
  readonly remarks: readonly string[];
}

/** Each URL of a pasted list against the usual crawlers and those asked for: a whole header, or names and purposes. */
export async function grid(text: string, list: string, asked: string): Promise<Grid> {
  const agents = resolveAgents([...(asked.trim() ? agentsListedIn(asked.trim()) : []), ...USUAL_AGENTS]);
  const check = createChecker(text, agents);
  const otherHosts = new OtherHosts(parse(text).sitemaps);
  const { entries, faults } = await readPasted(list);
  const rows = entries.slice(0, MOST_ROWS).map((entry): GridRow => {
    if (entry.kind !== "url") {
      const fault = entry.kind === "fault" ? rowFaultText(entry.text, entry.fault) : "Taken for a title";
      return { url: entry.text, fault: `${fault}.`, cells: [] };
    }
    otherHosts.add(entry.url);
    return { url: entry.url, cells: check(entry.url).map((result) => ({ ...result, others: dissentersOf(result) })) };
  });
  const unknown = agents.filter(({ crawler, given: name }) => !crawler && name !== ANY_OTHER);
  return {
    headings: agents.map(
      ({ crawler, given: name }) => crawler?.name ?? (name === ANY_OTHER ? "Others" : shortened(name, 16)),
    ),
    rows,
    remarks: [
      ...faults.map((fault) => `The list cannot be read: ${fault}.`),
      ...(entries.length > MOST_ROWS ? [`Only ${MOST_ROWS} of ${counted(entries.length, "URL")} are shown.`] : []),
      ...(otherHosts.count > 0 ? [otherHostsText(otherHosts)] : []),
      ...unknown.map(({ given }) => remarkOnSlip(given)[0] ?? `"${shortened(given, 40)}" is not a known crawler.`),
    ],
  };
}

async function readPasted(list: string): Promise<{ entries: Extract<ListEntry, { row: number }>[]; faults: string[] }> {
  const [entries, faults] = [[] as Extract<ListEntry, { row: number }>[], [] as string[]];
  async function* bytes(): Bytes {
    yield new TextEncoder().encode(list);
  }
  try {
    for await (const batch of readUrlList(bytes())) {
      for (const entry of batch) {
        if (entry.kind === "stop") faults.push(listFaultText(entry.fault));
        else if ("row" in entry) entries.push(entry);
      }
    }
  } catch (error) {
    faults.push((error as Error).message);
  }
  return { entries, faults };
}

function dissentersOf({ disagreeing }: CheckResult): string[] {
  return disagreeing.filter((name) => DIALECTS[name].tier !== "belief").map((name) => DIALECTS[name].reader);
}
