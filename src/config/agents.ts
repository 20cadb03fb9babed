import { PURPOSES } from "../crawlers/crawler.ts";
import { crawlerNamed, crawlersFor, findCrawler } from "../crawlers/directory.ts";
import { agentsListedIn } from "../crawlers/resolve.ts";
import { slipIn } from "../generate/names.ts";
import { didYouMean } from "../messages/phrases.ts";
import { nearest } from "../syntax/near-miss.ts";

/** Why asking about this agent would give an answer about some other, with the remedy. */
export function faultInAgent(agent: string): string | undefined {
  if (agent.trim() === "") return "Name a crawler";
  if (crawlersFor(agent) || crawlerNamed(agent)) return undefined;
  if (agentsListedIn(agent).length > 1) return `"${agent}" is several names. Give each by itself`;
  const words = agent.toLowerCase().replace(/[ _]/g, "-");
  if (!/^ai(?:-|$)/.test(words) && !nearest(words, PURPOSES, ({ length }) => Number(length > 4))) return undefined;
  return `Unknown purpose "${agent}".${didYouMean(words, PURPOSES) || ` The purposes are ${PURPOSES.join(", ")}.`}`;
}

/** As `faultInAgent`, and also refuses a company or a near miss, since nobody reads the notes of a test that passes. */
export function faultInExpectedAgent(agent: string): string | undefined {
  const fault = faultInAgent(agent);
  if (fault || crawlersFor(agent) || crawlerNamed(agent) || /[/(]/.test(agent)) return fault;
  const [firstWord = ""] = agent.trim().split(/\s+/);
  const isVague =
    /^(?:all|any|every\w*|others?|default)$|[^ -~]/i.test(firstWord) || crawlersFor(firstWord.toLowerCase());
  const hint = isVague
    ? `"${agent}" is no crawler's name. Write a name such as Googlebot, a purpose such as search, or "*".`
    : (slipIn(agent) ?? (findCrawler(agent) ? undefined : slipIn(firstWord)));
  return hint && `${hint} To use the name as it is, write it as a header: "${agent}/1.0"`;
}
