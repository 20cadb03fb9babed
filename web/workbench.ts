import type { AppliedEdit, ServedProject } from "../src/frontends/editor/index.ts";
import { findEngine } from "../src/model/crawlers/index.ts";
import { type SearchEngineName, toOctets } from "../src/parser/index.ts";
import type { Intent } from "../src/write/intent/index.ts";
import type { LintOptions } from "../src/write/lint/index.ts";
import { type Baseline, documentOf, isUntouchedExample, type RobotsDocument } from "./document/document.ts";
import { type Draft, Drafts } from "./document/drafts.ts";
import { Session } from "./document/session.ts";
import { button, byId, type Child, h, prose } from "./dom.ts";
import { Editor } from "./editor.ts";
import { EXAMPLE } from "./example.ts";
import { say, sentenceFor } from "./notice.ts";
import { recalled, remember } from "./remembered.ts";
import { projectId } from "./served.ts";
import { ask, whenStill } from "./service.ts";
import { word } from "./words.ts";

/** The open document and its editor, which all panels share. */
export class Workbench {
  readonly session = new Session(new Drafts(() => localStorage), () => sessionStorage, EXAMPLE, projectId);
  readonly editor: Editor;
  /** Set under `robotsmith web`. */
  project: ServedProject | undefined;
  /** Brings the Changes tab to the front. */
  showChanges: () => void = () => {};
  readonly #listeners = { change: [] as (() => void)[], store: [] as (() => void)[] };
  readonly #storeSoon = whenStill(300, () => void this.store());
  /** What the user has picked. */
  #engines = recalledEngines();
  #isWorking = false;
  #isStored = true;

  constructor() {
    this.editor = new Editor(byId("editor"), this.document.octets, {
      options: () => this.lintOptions,
      edited: (octets, kind) => this.#edit(() => this.session.edit(octets, kind)),
      replaced: (text) => this.#paste(text),
      refused: () => say(word("copy.not-utf-8")),
      undo: () => this.undo(),
      redo: () => this.redo(),
    });
    addEventListener("beforeunload", (event) => this.store() || event.preventDefault());
    addEventListener("pagehide", () => this.store());
    document.addEventListener("visibilitychange", () => this.store());
  }

  get document(): RobotsDocument {
    return this.session.document;
  }

  get isStored(): boolean {
    return this.#isStored;
  }

  get lintOptions(): LintOptions {
    const { source } = this.document;
    return {
      ...this.project?.lint,
      ...(this.#engines && { engines: this.withProjectEngines(this.#engines), isClosedByConfig: false }),
      fileName: source.kind === "disk" ? source.name : undefined,
      origin: source.kind === "site" ? source.origin : undefined,
    };
  }

  /** The page can add engines to the project's, and can take none away. So it never passes what the command line fails. */
  withProjectEngines(engines: readonly SearchEngineName[]): SearchEngineName[] {
    return [...new Set([...(this.project?.lint.engines ?? []), ...engines])];
  }

  /** `change`: every answer is out of date. `store`: the drafts may have changed. */
  on(event: "change" | "store", listener: () => void): void {
    this.#listeners[event].push(listener);
  }

  changed(): void {
    this.#storeSoon();
    for (const listener of this.#listeners.change) listener();
  }

  /** False when work would be lost if the page closed now. */
  store(): boolean {
    this.#isStored = this.session.store();
    for (const listener of this.#listeners.store) listener();
    return this.#isStored;
  }

  /** Starts on another document, unless that would lose work and the user will not have it. */
  open(next: Draft | RobotsDocument, remark?: Child, ...actions: Child[]): boolean {
    const leaving = this.session.open(next, () => confirm(word("draft.confirm")));
    if (leaving === "refused") return false;
    this.#restart();
    const kept = leaving === "kept" && word("draft.kept");
    say(remark || kept ? [remark, " ", kept] : "", ...actions);
    return true;
  }

  /** Deletes the open document's draft, and goes on with `next`. */
  discard(next: RobotsDocument): void {
    this.session.discard(next);
    this.#restart();
    say();
  }

  undo(): void {
    if (this.session.history.canUndo) this.#edit(() => this.session.undo());
  }

  redo(): void {
    if (this.session.history.canRedo) this.#edit(() => this.session.redo());
  }

  /** Every change to the text goes through the session, and the editor shows the result. */
  #edit(change: () => void): void {
    change();
    this.editor.show(this.document.octets);
    say();
    this.changed();
  }

  /** Undefined goes back to the project's engines, or to the default. */
  chooseEngines(engines: readonly SearchEngineName[] | undefined): void {
    this.#engines = engines;
    remember("engines", engines?.join() ?? "", "tab");
    this.changed();
  }

  compareWith(baseline: Baseline | undefined): void {
    this.session.compareWith(baseline);
    this.changed();
  }

  /** Applies an edit that is worked out from the bytes, unless they were edited meanwhile, and says what it did. */
  async apply(work: (octets: string) => Promise<AppliedEdit>): Promise<void> {
    if (this.#isWorking) return;
    const before = this.document;
    this.#isWorking = true;
    const slowly = setTimeout(say, 300, word("apply.working"));
    try {
      const { octets, headline, details, offers } = await work(before.octets);
      if (this.document.octets !== before.octets || this.document.source !== before.source)
        return say(word("apply.overtaken"));
      if (octets !== before.octets) this.#edit(() => this.session.edit(octets));
      const undo = octets !== before.octets && button(word("apply.take-back"), () => this.undo());
      say(
        [
          prose(headline),
          details.length > 0 &&
            h(
              "ul",
              {},
              details.map((detail) => h("li", {}, prose(detail))),
            ),
        ],
        undo,
        offers.map(({ title, intent }) => button(title, () => this.applyIntent(intent))),
      );
    } catch (error) {
      say(sentenceFor(error));
    } finally {
      clearTimeout(slowly);
      this.#isWorking = false;
    }
  }

  applyIntent(intent: Intent): Promise<void> {
    return this.apply((octets) => ask("applySwitch", octets, intent, this.lintOptions));
  }

  #paste(text: string): void {
    const left = this.document;
    const compare = (): void => {
      this.compareWith({ source: left.source, octets: left.octets });
      this.showChanges();
      say(word("paste.compared"));
    };
    const hadText = !isUntouchedExample(left) && left.octets.trim() !== "";
    const actions = hadText && [
      button(word("paste.compare"), compare),
      button(word("paste.back"), () => this.open(left)),
    ];
    if (this.open(documentOf({ kind: "pasted" }, toOctets(text)), word("paste.done"), actions)) this.editor.goToEnd();
  }

  #restart(): void {
    // That one file is closed on purpose must not excuse the next.
    if (this.#engines?.length === 0) this.chooseEngines(undefined);
    this.editor.restart(this.document.octets);
    this.store();
    this.changed();
  }
}

/** The choice of no engine is not kept over a reload, since another file may be open by then. */
function recalledEngines(): readonly SearchEngineName[] | undefined {
  const engines = (recalled("engines", "tab") ?? "").split(",").flatMap((name) => findEngine(name)?.name ?? []);
  return engines.length > 0 ? engines : undefined;
}
