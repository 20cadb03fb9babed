import { RobotsFile } from "../analysis/robots-file.ts";
import { AgentRules } from "../core/agent-rules.ts";
import { cached, detached } from "../core/collections.ts";
import { DIALECTS } from "../core/dialects/index.ts";
import { toText } from "../core/octets.ts";
import type { LoggedCrawler } from "./tally.ts";
import { type Visitor, visitorOf } from "./visitors.ts";

/** Headers and names are the sender's to choose, so there can be any number. */
const MOST_HEADERS = 20_000;
const MOST_UNKNOWN_NAMES = 300;
const THE_REST: Visitor = { name: "(others)", kind: "program", crawler: undefined };

/** Tells who is behind each User-Agent header, and what the robots.txt asks of them. */
export class LoggedCrawlers {
  readonly file: RobotsFile;
  readonly #byHeader = new Map<string, LoggedCrawler | null>();
  readonly #byName = new Map<string, LoggedCrawler>();
  readonly #rules = new Map<string, AgentRules>();
  #unknownNames = 0;

  constructor(robots: Uint8Array) {
    this.file = RobotsFile.from(robots);
  }

  /** Null for a person's browser. */
  behind(header: string): LoggedCrawler | null {
    let logged = this.#byHeader.get(header);
    if (logged !== undefined) return logged;
    const { index } = this.file.reading(DIALECTS.rfc9309);
    const visitor = visitorOf(toText(header), (name) => name !== "*" && index.has(name));
    logged = visitor ? this.#entryFor(visitor, header) : null;
    if (this.#byHeader.size >= MOST_HEADERS) this.#byHeader.clear();
    if (header.length < 1000) this.#byHeader.set(detached(header), logged);
    return logged;
  }

  #entryFor(visitor: Visitor, header: string): LoggedCrawler {
    const name = detached(visitor.name);
    const isOneTooMany =
      !visitor.crawler &&
      !this.#byName.has(name.toLowerCase()) &&
      visitor !== THE_REST &&
      ++this.#unknownNames > MOST_UNKNOWN_NAMES;
    if (isOneTooMany) return this.#entryFor(THE_REST, "");
    return cached(this.#byName, name.toLowerCase(), () => {
      const dialect = visitor.crawler?.dialect ?? "rfc9309";
      const reading = this.file.reading(DIALECTS[dialect]);
      const selection = reading.select(visitor.crawler ?? { name });
      const rules = cached(
        this.#rules,
        `${dialect} ${selection.map(({ line }) => line)}`,
        () => new AgentRules(reading, selection),
      );
      const isNamed = selection.some(({ value }) => value !== "*");
      return { ...visitor, name, header: detached(toText(header.slice(0, 1000))), dialect, rules, isNamed };
    });
  }
}
