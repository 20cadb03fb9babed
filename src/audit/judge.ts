import { accessOf } from "../analysis/access.ts";
import { Budget } from "../analysis/budget.ts";
import type { RobotsFile } from "../analysis/robots-file.ts";
import { AgentRules } from "../core/agent-rules.ts";
import { cached, detached, groupBy } from "../core/collections.ts";
import { DIALECTS } from "../core/dialects/index.ts";
import { requestPath } from "../core/url.ts";
import { SEARCH_ENGINES } from "../crawlers/directory.ts";
import type { AuditFinding, ExampleUrl } from "../findings/finding.ts";
import { SITE_RULES } from "../findings/registry.ts";
import { escapePattern } from "../generate/patterns.ts";
import { type Conflict, describeConflict } from "./conflicts.ts";
import { MOST_EXAMPLES } from "./finding.ts";
import type { Page } from "./page.ts";

interface Engine {
  readonly name: string;
  readonly rules: AgentRules;
  /** Its own group blocks it, which for any but Google's is surely meant. */
  readonly isFullyBlocked: boolean;
}

/** Checks what a site refers to against its robots.txt, for each main search engine, and counts the conflicts by line. */
export class Judge {
  readonly #file: RobotsFile;
  readonly #engines: readonly Engine[];
  readonly #tallies = new Map<
    string,
    { conflict: Conflict; line: number; agents: Set<string>; count: number; examples: ExampleUrl[] }
  >();
  /** Many pages refer to the same URL, which counts once. */
  readonly #counted = new Set<string>();
  readonly #patterns = new Map<number, string>();

  constructor(file: RobotsFile) {
    this.#file = file;
    this.#engines = SEARCH_ENGINES.map((crawler) => {
      const [dialect, budget] = [DIALECTS[crawler.dialect], new Budget()];
      const reading = this.#file.reading(dialect);
      const selection = reading.select(crawler);
      const isSingledOut = crawler.dialect !== "google" && selection.some(({ value }) => value !== "*");
      const isFullyBlocked =
        isSingledOut && accessOf(this.#file.rulesOf(dialect, selection, budget), budget) === "closed";
      return { name: crawler.name, rules: new AgentRules(reading, selection), isFullyBlocked };
    });
  }

  /** Says whether the URL is blocked for some engine that is not blocked completely. */
  sitemapUrl(url: string, from: string): boolean {
    const closed = this.#engines.filter(({ rules }) => !rules.isAllowed(url));
    if (closed.length === 0) return false;
    this.#record({ url, from }, closed, (engine, line) => {
      if (engine.isFullyBlocked) return "banned-engine";
      return this.#catchesSibling(line, url) ? "prefix-catches-sibling" : "blocked-sitemap-url";
    });
    return closed.some(({ isFullyBlocked }) => !isFullyBlocked);
  }

  sitemapRedirect(from: string, url: string): void {
    const closed = this.#engines.filter(({ rules }) => rules.isAllowed(from) && !rules.isAllowed(url));
    this.#record({ url, from }, closed, () => "redirect-to-blocked");
  }

  /** `alias` is another URL that the page may be served at. */
  page(url: string, { noindexFor, links, assets }: Page, alias = url): void {
    const engines = this.#engines.filter(({ isFullyBlocked }) => !isFullyBlocked);
    const isTold = ({ name }: Engine): boolean =>
      ["robots", name.toLowerCase(), name.toLowerCase().replace(/bot$/, "")].some((each) => noindexFor.has(each));
    const blindAt = (address: string): Engine[] =>
      engines.filter((engine) => isTold(engine) && !engine.rules.isAllowed(address));
    const hidden = blindAt(url).length > 0 ? url : alias;
    this.#record({ url: hidden }, blindAt(hidden), () => "unseen-noindex");

    const readers = engines.filter(({ rules }) => rules.isAllowed(url));
    const refer = (target: string, conflict: Conflict): void => {
      const closed = readers.filter(({ rules }) => !rules.isAllowed(target));
      const isNew = closed.length > 0 && this.#counted.size < this.#counted.add(`${conflict} ${target}`).size;
      if (isNew) this.#record({ url: target, from: url }, closed, () => conflict);
    };
    for (const [target, { nofollow }] of links) if (!nofollow) refer(target, "linked-but-blocked");
    for (const [target, kind] of assets) refer(target, kind === "image" ? "blocked-image" : "blocked-assets");
  }

  get findings(): AuditFinding[] {
    return [...this.#tallies.values()].map(({ conflict, line, agents, count, examples }) => ({
      rule: conflict,
      severity: SITE_RULES[conflict],
      line,
      text: this.quote(line),
      ...describeConflict(conflict, count, this.#patternOn(line)),
      agents: this.#engines.map(({ name }) => name).filter((name) => agents.has(name)),
      count,
      examples,
    }));
  }

  quote(line: number): string {
    return this.#file.reading(DIALECTS.rfc9309).quote(line);
  }

  #record(
    example: ExampleUrl,
    closedTo: readonly Engine[],
    conflictFor: (engine: Engine, line: number) => Conflict,
  ): void {
    const verdicts = closedTo.map((engine) => {
      const line = engine.rules.explain(example.url).line ?? 0;
      return { name: engine.name, line, conflict: conflictFor(engine, line) };
    });
    for (const [key, alike] of groupBy(verdicts, ({ conflict, line }) => `${conflict} ${line}`)) {
      const { conflict, line } = alike[0];
      const tally = cached(this.#tallies, key, () => ({
        conflict,
        line,
        agents: new Set<string>(),
        count: 0,
        examples: [] as ExampleUrl[],
      }));
      for (const { name } of alike) tally.agents.add(name);
      if (tally.count++ < MOST_EXAMPLES) tally.examples.push({ ...example, url: detached(example.url) });
    }
  }

  #patternOn(line: number): string {
    return cached(this.#patterns, line, () =>
      escapePattern(
        this.quote(line)
          .replace(/^[a-z]+\W*?(?=[/*])/i, "")
          .replace(/\*+$/, ""),
      ),
    );
  }

  /** As `/tools` does `/toolshed`. */
  #catchesSibling(line: number, url: string): boolean {
    const [pattern, path] = [this.#patternOn(line), requestPath(url)];
    return (
      /^[^*?]*\/[\w%-]*[a-z\d]$/i.test(pattern) &&
      path.startsWith(pattern) &&
      /^[\w%-]/.test(path.slice(pattern.length))
    );
  }
}
