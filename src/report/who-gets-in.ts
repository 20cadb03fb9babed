import type { Access } from "../analysis/access.ts";
import type { WhoGetsIn } from "../analysis/who-gets-in.ts";
import type { Purpose } from "../crawlers/crawler.ts";

export interface AccessSection {
  readonly title: string;
  readonly crawlers: readonly { readonly name: string; readonly access: Access }[];
}

const KINDS: readonly { readonly title: string; readonly purposes: readonly Purpose[] }[] = [
  { title: "Search", purposes: ["search"] },
  { title: "AI answers", purposes: ["ai-search", "ai-assistant"] },
  { title: "AI training", purposes: ["ai-training"] },
];

/** "Who gets in" under the headings that every front end shows. */
export function accessSections({ crawlers, others }: Omit<WhoGetsIn, "exact">): AccessSection[] {
  const rest = crawlers.filter(({ purpose }) => !KINDS.some(({ purposes }) => purposes.includes(purpose)));
  return [
    ...KINDS.map(({ title, purposes }) => ({
      title,
      crawlers: crawlers.filter(({ purpose }) => purposes.includes(purpose)),
    })),
    { title: "The rest", crawlers: [...rest, { name: "any other", access: others }] },
  ];
}
