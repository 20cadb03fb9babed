import type { Access } from "../analysis/access.ts";
import type { WhoGetsIn } from "../analysis/who-gets-in.ts";
import type { Purpose } from "../crawlers/crawler.ts";
import type { Text } from "../messages/message.ts";
import { type Message, msg } from "../messages/message.ts";

export interface AccessSection {
  readonly title: Message;
  readonly crawlers: readonly { readonly name: Text; readonly access: Access }[];
}

const KINDS: readonly { readonly title: Message; readonly purposes: readonly Purpose[] }[] = [
  { title: msg("kind.search"), purposes: ["search"] },
  { title: msg("kind.ai-answers"), purposes: ["ai-search", "ai-assistant"] },
  { title: msg("kind.ai-training"), purposes: ["ai-training"] },
];

/** "Who gets in" under the headings that every front end shows. */
export function accessSections({ crawlers, others }: Omit<WhoGetsIn, "exact">): AccessSection[] {
  const rest = crawlers.filter(({ purpose }) => !KINDS.some(({ purposes }) => purposes.includes(purpose)));
  return [
    ...KINDS.map(({ title, purposes }) => ({
      title,
      crawlers: crawlers.filter(({ purpose }) => purposes.includes(purpose)),
    })),
    { title: msg("kind.rest"), crawlers: [...rest, { name: msg("any-other-crawler"), access: others }] },
  ];
}
