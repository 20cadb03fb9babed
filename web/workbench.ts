import type { TextChange } from "../src/editor/positions.ts";
import { button, byId, type Child, fill, h } from "./dom.ts";
import { type Draft, EXAMPLE_DRAFT, saveDraft, storedDrafts } from "./draft.ts";
import { Editor } from "./editor.ts";
import { ask, whenStill } from "./service.ts";
import { language, word } from "./words.ts";

const isEdited = ({ text, baseline }: Draft): boolean => text !== baseline;

/** The file and its editor, which all panels share. */
export class Workbench {
  readonly draft: Draft = { ...(storedDrafts()[0] ?? EXAMPLE_DRAFT) };
  readonly editor: Editor;
  readonly saveSoon = whenStill(400, () => void this.#save());
  readonly #chooser = byId("drafts") as HTMLSelectElement;

  constructor(onChange: () => void) {
    this.editor = new Editor(byId("editor"), this.draft.text, () => {
      this.saveSoon();
      onChange();
    });
    this.#listDrafts();
    this.#chooser.onchange = () => {
      const chosen = storedDrafts().find(({ key }) => key === this.#chooser.value);
      if (chosen) this.#switchTo({ ...chosen, served: this.draft.served }, "");
    };
    addEventListener("pagehide", () => this.#save());
    addEventListener("storage", () => this.#listDrafts());
  }

  /** Starts on another file. An edited draft stays in the list. */
  load(given: string, origin: string, remark: Child = "", baseline?: string): void {
    const text = given.replace(/\r\n?/g, "\n");
    const lineBreak = given.includes("\r\n") ? "\r\n" : "\n";
    this.#switchTo({ ...this.draft, key: "", text, baseline: baseline ?? text, origin, lineBreak }, remark);
  }

  #switchTo(draft: Draft, remark: Child): void {
    const isSaved = this.#save();
    const hasEdits = isEdited(this.draft);
    if (hasEdits && !isSaved && !confirm(word("draft.confirm"))) return;
    // An unedited draft is not worth keeping, so the next takes its place.
    const spare = hasEdits ? "" : this.draft.key;
    Object.assign(this.draft, draft, { key: draft.key || spare, urls: this.draft.urls });
    this.editor.restart(draft.text);
    this.say(hasEdits && isSaved ? [remark, " ", word("draft.kept")] : remark);
    this.#save();
  }

  /** Applies a change that is worked out from the text, unless that was edited meanwhile, and says what it did. */
  async apply(work: (text: string) => Promise<TextChange | undefined>): Promise<void> {
    const before = this.editor.text;
    const change = await work(before);
    if (this.editor.text !== before) return;
    if (!change) return this.say(word("apply.nothing"));
    this.editor.change(change);
    const { sections, exact } = await ask("changes", before, this.editor.text);
    const [first] = sections;
    if (!first) return this.say(exact ? word("apply.same") : word("apply.done"));
    const [{ headline, changes }, hasMore] = [first, sections.length > 1];
    const summary =
      changes[0]?.scope === "part" ? word("apply.example", headline, changes[0].path) : word("apply.changed", headline);
    this.say([summary, hasMore && [" ", word("apply.more")]]);
  }

  say(message: Child): void {
    const close = Object.assign(
      button("×", () => this.say(""), "quiet"),
      { ariaLabel: word("page.dismiss") },
    );
    fill(byId("message"), message !== "" && [h("p", {}, message), close]);
    // On a phone, the message is far above the panel that caused it.
    if (message !== "") byId("message").scrollIntoView({ block: "nearest" });
  }

  /** False when the browser would not store it. */
  #save(): boolean {
    this.draft.text = this.editor.text;
    const saved = saveDraft(this.draft);
    if (saved) Object.assign(this.draft, saved);
    else this.say(word("draft.unsaved"));
    this.#listDrafts();
    return saved !== undefined;
  }

  #listDrafts(): void {
    const earlier = storedDrafts().filter((draft) => isEdited(draft) && draft.text !== this.draft.text);
    const when = (time: number): string =>
      new Date(time).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" });
    this.#chooser.replaceChildren(
      h("option", { value: "" }, this.draft.origin),
      ...earlier.map(({ key, origin, savedAt }) =>
        h("option", { value: key }, word("draft.entry", origin, when(savedAt))),
      ),
    );
    this.#chooser.disabled = earlier.length === 0;
  }
}

export interface Panel {
  readonly title: string;
  readonly element: HTMLElement;
  /** Brings it up to date with the text. */
  refresh(): Promise<void>;
}
