/**
 * The document model keeps two promises, which test/web/promises.test.js holds it to.
 *
 * 1. Any text that the user made can be got back until they delete it. The open text is always in a draft. Only the tab
 *    that wrote a draft writes to it again, and only with an edit of that text. What such an edit removes is in Undo,
 *    and what Undo removes keeps its draft.
 * 2. Download, Copy, Share and Save act on the text that is in the editor, and say whether they worked. That text is
 *    `Session.document`, and there is no other.
 */

import {
  type Baseline,
  documentOf,
  isSameText,
  isUntouchedExample,
  isWorthKeeping,
  type RobotsDocument,
} from "./document.ts";
import { type Author, type Draft, type Drafts, randomId, type StorageSource } from "./drafts.ts";
import { History, type Steps } from "./history.ts";

const TAB_KEY = "robotsmith-tab-1";

/** What a tab keeps over a reload. `draft` is set if that draft holds the document. */
interface TabState {
  readonly author: Author;
  readonly document: RobotsDocument;
  readonly draft?: Omit<Draft, "document"> | undefined;
  readonly steps?: Steps;
}

/** `typing` goes on with the last edit. `replacing` takes the place of the whole text. */
export type EditKind = "step" | "typing" | "replacing";

/** What became of the document that was open. `refused`: it could not be stored, and the user would not give it up. */
export type Leaving = "kept" | "dropped" | "refused";

const isBlank = (octets: string): boolean => /^(?:\xEF\xBB\xBF)?\s*$/.test(octets);

/**
 * The document that one tab has open, with its history and its draft.
 *
 * @example
 * session.edit(octets);
 * session.store();
 * session.open(documentOf({ kind: "pasted" }, pasted), () => confirm("Drop the edits?"));
 */
export class Session {
  readonly drafts: Drafts;
  readonly author: Author;
  /** The tab had this document before it was reloaded. */
  readonly isResumed: boolean;
  readonly #tab: StorageSource;
  #document: RobotsDocument;
  #draft: Draft | undefined;
  #history: History;
  /** The draft of the text that Redo leads back to. It stays until a new edit gives that text up. */
  #undone: Draft | undefined;

  /** `tab` is storage that lasts as long as the tab. A new tab starts on the project's newest draft, or else on `fallback`. */
  constructor(drafts: Drafts, tab: StorageSource, fallback: RobotsDocument, project?: string) {
    this.drafts = drafts;
    this.#tab = tab;
    const state = stateIn(tab, project);
    this.isResumed = state !== undefined;
    this.author = state?.author ?? { tab: randomId(), project };
    this.#draft = state
      ? state.draft && { ...state.draft, document: state.document }
      : drafts.all().find((draft) => isFor(project, draft));
    this.#document = state?.document ?? this.#draft?.document ?? fallback;
    this.#history = new History(state?.steps);
  }

  get document(): RobotsDocument {
    return this.#document;
  }

  get draft(): Draft | undefined {
    return this.#draft;
  }

  get history(): Pick<History, "canUndo" | "canRedo"> {
    return this.#history;
  }

  edit(octets: string, kind: EditKind = "step"): void {
    if (this.#undone) this.drafts.remove(this.#undone);
    this.#undone = undefined;
    this.#history.record(this.#document.octets, octets, kind === "typing");
    // Someone who clears the example and types is not editing the example.
    const startsAfresh = isUntouchedExample(this.#document) && (kind === "replacing" || isBlank(octets));
    if (startsAfresh) this.#document = { ...documentOf({ kind: "typed" }, ""), octets };
    else this.#change(octets, kind === "replacing");
  }

  undo(): void {
    if (this.#history.canUndo && !this.#history.canRedo && this.store()) {
      this.#undone = this.#ownDraft();
      this.#draft = undefined;
    }
    this.#change(this.#history.undo(this.#document.octets), false);
  }

  redo(): void {
    this.#change(this.#history.redo(this.#document.octets), false);
    if (this.#history.canRedo || !this.#undone) return;
    const between = this.#ownDraft();
    if (between && between.key !== this.#undone.key) this.drafts.remove(between);
    this.#draft = this.#undone;
    this.#undone = undefined;
  }

  /** A text that is cleared or typed over stays in its draft, and what follows gets a new one. */
  #change(octets: string, isReplacing: boolean): void {
    if (octets === this.#document.octets) return;
    if (isReplacing || isBlank(octets)) {
      this.store();
      this.#draft = undefined;
    }
    this.#document = { ...this.#document, octets };
  }

  compareWith(baseline: Baseline | undefined): void {
    this.#document = { ...this.#document, baseline };
  }

  /** The same text under another source or original, as after it was saved. */
  rebase(changes: Partial<Omit<RobotsDocument, "octets">>): void {
    this.#document = { ...this.#document, ...changes };
  }

  /** False when work would be lost if the tab closed now. */
  store(): boolean {
    const isStored = this.#isInDraft() || this.#writeDraft();
    this.#remember(isStored);
    return isStored;
  }

  #ownDraft(): Draft | undefined {
    return this.#draft?.tab === this.author.tab ? this.#draft : undefined;
  }

  /** A draft of this tab's is written again if another tab has deleted it. One that was only looked at is not. */
  #isInDraft(): boolean {
    const own = this.#ownDraft();
    if (own) return own.document === this.#document && this.drafts.isUnchanged(own);
    return this.#draft !== undefined && isSameText(this.#draft.document, this.#document);
  }

  #writeDraft(): boolean {
    const document = this.#document;
    const own = this.#ownDraft();
    if (isBlank(document.octets) || !isWorthKeeping(document)) {
      if (own) this.drafts.remove(own);
      this.#draft = undefined;
      return true;
    }
    const twin = own ? undefined : this.#twinOf(document);
    const saved = twin ? { ...twin, document } : this.drafts.save(document, this.author, own);
    this.#draft = saved ?? this.#draft;
    return saved !== undefined;
  }

  /** A draft of this tab's that has the same text. Another tab's would not do, since that tab may go on to change it. */
  #twinOf(document: RobotsDocument): Draft | undefined {
    return this.drafts.all().find((draft) => draft.tab === this.author.tab && isSameText(draft.document, document));
  }

  /** `mayDrop` is asked if the open document is the only copy and cannot be stored. */
  open(next: Draft | RobotsDocument, mayDrop: () => boolean): Leaving {
    const isStored = this.store();
    if (!isStored && !mayDrop()) return "refused";
    const left = isStored && this.#draft && this.drafts.get(this.#draft.key);
    this.#startOn(next);
    return left && !isSameText(left.document, this.#document) ? "kept" : "dropped";
  }

  /** Deletes the open document's draft, and goes on with another document. */
  discard(next: RobotsDocument): void {
    const stored = this.#draft && this.drafts.get(this.#draft.key);
    if (stored) this.drafts.remove(stored);
    this.#startOn(next);
  }

  #startOn(next: Draft | RobotsDocument): void {
    this.#draft = "key" in next ? next : undefined;
    this.#document = "key" in next ? next.document : next;
    this.#history = new History();
    this.#undone = undefined;
  }

  /** Where there is no room for the history, the text alone is kept. */
  #remember(isStored: boolean): void {
    const { document: _, ...draft } = this.#draft ?? {};
    const state = { author: this.author, document: this.#document, draft: isStored && this.#draft ? draft : undefined };
    for (const wanted of [{ ...state, steps: this.#history.steps }, state]) {
      try {
        this.#tab().removeItem(TAB_KEY);
        this.#tab().setItem(TAB_KEY, JSON.stringify(wanted));
        return;
      } catch {
        // Without either, a reload starts as a new tab does.
      }
    }
  }
}

/** The command may have been started in another project since, at the same address. */
function stateIn(tab: StorageSource, project: string | undefined): TabState | undefined {
  try {
    const state: TabState = JSON.parse(tab().getItem(TAB_KEY) ?? "");
    return state.author.project === project ? state : undefined;
  } catch {
    return undefined;
  }
}

/** A draft of an earlier release names no project, but may name its file or site. */
function isFor(project: string | undefined, { tab, project: own, document: { source } }: Draft): boolean {
  if (tab !== undefined) return own === project;
  return source.kind === "disk" ? source.path === project : source.kind !== "site" || source.origin === project;
}
