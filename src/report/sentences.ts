/** Wording that the terminal and the editors share. */
import { ANY_OTHER } from "../analysis/audience.ts";
import type { Disagreement } from "../analysis/disagreements.ts";
import { DIALECTS } from "../core/dialects/index.ts";
import { meantCrawler } from "../crawlers/meant-crawler.ts";
import { shortened, shownUrl } from "../messages/phrases.ts";

const CAUSES = { "no-wildcards": ": it knows no wildcards", "no-allow": ": it knows no Allow" };

export function disagreementSentence({ dialect, agents, path, standard, other, cause }: Disagreement): string {
  const reader = DIALECTS[dialect].reader.replace(/^./, (letter) => letter.toUpperCase());
  const { line } = other.allowed ? standard : other;
  const subject = agents.includes(ANY_OTHER) ? "crawlers" : shortened(agents[0] ?? "", 40);
  const verdict = other.allowed ? `lets ${subject} fetch` : `keeps ${subject} from`;
  return `${reader} ${verdict} ${shownUrl(path, 60)}${line === null ? "" : ` (line ${line})`}${cause ? CAUSES[cause] : ""}.`;
}

/** A misspelt name falls to the `*` group like any unknown one, so its answers would mislead. */
export function remarkOnSlip(agent: string): string[] {
  const meant = meantCrawler(agent);
  return meant ? [`"${agent}" is not a known crawler. Did you mean ${meant}?`] : [];
}
