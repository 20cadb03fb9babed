/** Wording that the terminal and the editors share. */
import { ANY_OTHER } from "../analysis/compared-crawlers.ts";
import type { Disagreement } from "../analysis/disagreements.ts";
import { DIALECTS } from "../core/dialects/index.ts";
import { meantCrawler } from "../crawlers/meant-crawler.ts";
import { type Message, msg } from "../messages/message.ts";
import { sentences, shortened, shownUrl } from "../messages/phrases.ts";

/** The search engines' disagreements always matter. Those of other parsers are shown on request. */
export function worthShowing(all: readonly Disagreement[], showsMinorDialects: boolean): Disagreement[] {
  return all.filter(({ dialect }) => showsMinorDialects || DIALECTS[dialect].tier === "major");
}

export function disagreementSentence({ dialect, agents, path, standard, other, cause }: Disagreement): Message {
  const [parser, { line }] = [msg(`dialect.${dialect}`), other.allowed ? standard : other];
  const url = line === null ? shownUrl(path, 60) : msg("aside", shownUrl(path, 60), msg("line", line));
  const verdict = agents.includes(ANY_OTHER)
    ? msg("disagreement", parser, url, other.allowed)
    : msg("disagreement.for", parser, url, other.allowed, shortened(agents[0] ?? "", 40));
  return sentences(verdict, cause && msg(`disagreement.${cause}`));
}

/** A misspelt name falls to the `*` group like any unknown one, so its answers would mislead. */
export function remarkOnTypo(agent: string): Message[] {
  const meant = meantCrawler(agent);
  return meant ? [msg("unknown-crawler.meant", agent, meant)] : [];
}
