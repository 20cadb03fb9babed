/** Answers about the whole file, ready to show. */
import type { Access } from "../analysis/access.ts";
import { accessOf } from "../analysis/access.ts";
import { ANY_OTHER } from "../analysis/audience.ts";
import { Budget } from "../analysis/budget.ts";
import { type Diff, diff } from "../analysis/diff.ts";
import { limitsOfParsers } from "../analysis/disagreements.ts";
import { RobotsFile } from "../analysis/robots-file.ts";
import type { RuleSet } from "../analysis/rule-set.ts";
import { cached, groupBy } from "../core/collections.ts";
import { DIALECTS } from "../core/dialects/index.ts";
import { crawlerNamed, crawlers, MAIN_CRAWLERS } from "../crawlers/directory.ts";
import { resolveAgent } from "../crawlers/resolve.ts";
import { shownUrl } from "../messages/phrases.ts";
import { sectionsOf } from "../report/sections.ts";
import { CRAWLER_KINDS, disagreementSentence } from "../report/sentences.ts";

const MOST_SHOWN = 20;

export interface Overview {
  readonly kinds: readonly {
    readonly title: string;
    readonly crawlers: readonly { readonly name: string; readonly access: Access }[];
  }[];
  readonly disagreements: readonly string[];
}

const OF_THE_REST = [
  "ChatGPT-User",
  "Claude-User",
  "Applebot-Extended",
  "meta-externalagent",
  "facebookexternalhit",
  "Twitterbot",
  "AhrefsBot",
  "SemrushBot",
  "AdsBot-Google",
];

/** Who gets in: the best-known crawlers, and the known ones that the file names. */
export function overview(text: string): Overview {
  const [file, budget] = [RobotsFile.from(text), new Budget()];
  const { index } = file.reading(DIALECTS.rfc9309);
  const shown = [
    ...new Set([
      ...MAIN_CRAWLERS,
      ...OF_THE_REST.flatMap((name) => crawlerNamed(name) ?? []),
      ...crawlers.filter(({ name }) => index.has(name.toLowerCase())),
    ]),
  ];
  const accesses = new Map<RuleSet, Access>();
  const entry = (name: string): { name: string; access: Access } => {
    const { agent, dialect } = resolveAgent(name);
    const rules = file.rulesFor(DIALECTS[dialect], agent, budget);
    return {
      name: name === ANY_OTHER ? "Any other" : name,
      access: cached(accesses, rules, () => accessOf(rules, budget)),
    };
  };
  const byKind = groupBy(
    shown,
    ({ purpose }) => CRAWLER_KINDS.find(({ purposes }) => purposes.includes(purpose))?.title,
  );
  const namesIn = (title: string | undefined): string[] => byKind.get(title)?.map(({ name }) => name) ?? [];
  return {
    kinds: [
      ...CRAWLER_KINDS.map(({ title }) => ({ title, crawlers: namesIn(title).map(entry) })),
      { title: "The rest", crawlers: [...namesIn(undefined), ANY_OTHER].map(entry) },
    ],
    disagreements: limitsOfParsers(file, new Budget()).map(disagreementSentence),
  };
}

export function changes(before: string, after: string): Omit<Diff, "changes"> & ReturnType<typeof sectionsOf> {
  const { changes: all, ...rest } = diff(before, after);
  return {
    ...rest,
    ...sectionsOf(
      all.map((change) => ({ ...change, path: shownUrl(change.path, 200) })),
      MOST_SHOWN,
    ),
  };
}
