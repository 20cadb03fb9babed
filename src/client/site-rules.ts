import type { Agent } from "../core/agent.ts";
import { AgentRules } from "../core/agent-rules.ts";
import type { Dialect } from "../core/dialects/index.ts";
import { toOctets, toText } from "../core/octets.ts";
import { Reading } from "../core/reading.ts";
import type { Explanation } from "../core/robots.ts";

/** The objects around the strings and arrays. */
const OVERHEAD = 400;

/** All that a crawler needs of one site's file, in little memory. */
export class SiteRules {
  readonly rules: AgentRules;
  /** Its own rule lines, each as a line break, its number, a space and its text. One string is far smaller than a map. */
  readonly #quotes: string;
  readonly #sitemaps: string;

  constructor(body: Uint8Array, dialect: Dialect, agent: Agent) {
    const reading = new Reading(toOctets(body), dialect);
    const selection = reading.select(agent);
    const lines = new Set(reading.unrankedRules(selection).map(({ line }) => line));
    this.rules = new AgentRules(reading, selection);
    // Joining with an empty last item copies, so that nothing keeps the whole file alive.
    this.#quotes = [...[...lines].map((line) => `\n${line} ${reading.quote(line)}`), "\n"].join("");
    this.#sitemaps = [...reading.sitemaps, ""].join("\n");
  }

  get sitemaps(): string[] {
    return toText(this.#sitemaps).split("\n").slice(0, -1);
  }

  /** An upper estimate, in bytes. */
  get size(): number {
    const width = /[^\0-\xFF]/.test(this.#quotes) ? 2 : 1;
    return OVERHEAD + this.rules.size + this.#quotes.length * width + this.#sitemaps.length;
  }

  explain(url: string): Explanation {
    const verdict = this.rules.explain(url);
    if (verdict.line === null) return { ...verdict, rule: null };
    const label = `\n${verdict.line} `;
    const start = this.#quotes.indexOf(label) + label.length;
    return { ...verdict, rule: this.#quotes.slice(start, this.#quotes.indexOf("\n", start)) };
  }
}
