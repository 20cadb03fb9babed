import { PURPOSES } from "../crawlers/crawler.ts";
import { crawlerNamed, crawlersFor } from "../crawlers/directory.ts";
import { didYouMean } from "./phrases.ts";

/** Why asking about this agent would give an answer about some other, with the remedy. */
export function faultInAgent(agent: string): string | undefined {
  if (agent.trim() === "") return "Name a crawler";
  if (crawlersFor(agent) || crawlerNamed(agent)) return undefined;
  if (/^[^/(]*[,，]/.test(agent)) return `"${agent}" is several names. Give each by itself`;
  if (!/^ai(?:[-_ ]|$)/i.test(agent)) return undefined;
  return `Unknown purpose "${agent}".${didYouMean(agent.toLowerCase(), PURPOSES) || ` The purposes are ${PURPOSES.join(", ")}.`}`;
}
