import { defaultKeymap } from "@codemirror/commands";
import { lintGutter, lintKeymap, setDiagnostics } from "@codemirror/lint";
import { EditorState, type Extension, StateEffect, StateField, type Transaction } from "@codemirror/state";
import {
  Decoration,
  type DecorationSet,
  EditorView,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  placeholder,
  type ViewUpdate,
} from "@codemirror/view";
import type { Diagnostic, Range } from "../src/frontends/editor/index.ts";
import type { LintOptions } from "../src/write/lint/index.ts";
import { completion } from "./completion.ts";
import { octetsIn, reaching, standsForBytes, stateWith, wouldLoseBytes } from "./document/exact-bytes.ts";
import type { EditKind } from "./document/session.ts";
import { h, prose } from "./dom.ts";
import { help } from "./help.ts";
import { highlighting } from "./highlighting.ts";
import { isAllSelected, Typing } from "./typing.ts";
import { word } from "./words.ts";

const pointAt = StateEffect.define<number>();

/** The line that an answer points at. Any edit clears it. */
const pointedLine = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, { effects, docChanged }) {
    const from = effects.find((effect) => effect.is(pointAt))?.value;
    if (from === undefined) return docChanged ? Decoration.none : marks;
    return from < 0 ? Decoration.none : Decoration.set(Decoration.line({ class: "pointed" }).range(from));
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** In pixels, above a line that is scrolled to. */
const MARGIN = 60;

/** Marks the changes that the editor is told to show, which it must not report back. */
const SHOWING = "show";

export interface EditorEvents {
  /** The options of the open document, for help and completion. */
  options(): LintOptions;
  edited(octets: string, kind: EditKind): void;
  /** Text has come to take the place of all there is. The editor has not changed. */
  replaced(text: string): void;
  undo(): void;
  redo(): void;
  /** Bytes that are not UTF-8 were to be copied or moved as text, which was not done. */
  refused(): void;
}

export class Editor {
  readonly #view: EditorView;
  readonly #extensions: Extension;
  readonly #events: EditorEvents;
  readonly #typing = new Typing();
  #lastEdit: Transaction | undefined;

  constructor(parent: HTMLElement, octets: string, events: EditorEvents) {
    this.#events = events;
    const takeAsNew = ({ state }: EditorView, text: string): boolean => {
      const isNew = text.trim() !== "" && isAllSelected(state);
      if (!isNew) return false;
      // Its own text, copied or cut and then pasted back, is still the same document, with the same line breaks.
      const pasted = text.replace(/\r\n?/g, "\n");
      if (pasted === state.doc.toString()) return true;
      const wasCut = this.#lastEdit?.state.doc === state.doc && pasted === this.#lastEdit.startState.doc.toString();
      // The view must not be changed while it handles the input.
      queueMicrotask(() => (wasCut && state.doc.length === 0 ? events.undo() : events.replaced(text)));
      return true;
    };
    const refuseLoss = (_: Event, { state }: EditorView): boolean => {
      // With no selection, the cursor's line is copied.
      const texts = state.selection.ranges.map(({ from, to, empty }) =>
        empty ? state.doc.lineAt(from).text : state.sliceDoc(from, to),
      );
      const isLossy = standsForBytes(texts.join(), octetsIn(state));
      if (isLossy) events.refused();
      return isLossy;
    };
    this.#extensions = [
      [
        lineNumbers(),
        lintGutter(),
        highlightSpecialChars(),
        highlighting,
        pointedLine,
        help(() => this.#events.options()),
        completion(() => this.#events.options()),
      ],
      keymap.of([...defaultKeymap, ...lintKeymap]),
      placeholder(word("page.placeholder")),
      EditorView.lineWrapping,
      // CodeMirror's own phrases, which it knows by their English.
      EditorState.phrases.of({
        Completions: word("editor.completions"),
        Diagnostics: word("tab.problems"),
        "No diagnostics": word("problems.none"),
        close: word("page.dismiss"),
        "Control character": word("editor.control"),
      }),
      EditorView.contentAttributes.of({ "aria-label": "robots.txt", tabindex: "0" }),
      EditorView.updateListener.of((update) => this.#report(update)),
      EditorView.updateListener.of(
        ({ transactions }) =>
          transactions.some(({ effects }) => effects.some((effect) => effect.is(wouldLoseBytes))) && events.refused(),
      ),
      EditorView.domEventHandlers({
        // The browser's own Undo, as from its menu or a phone's keyboard.
        beforeinput: ({ inputType }) => {
          const action = { historyUndo: events.undo, historyRedo: events.redo }[inputType];
          action?.();
          return action !== undefined;
        },
        copy: refuseLoss,
        cut: refuseLoss,
        // The page opens a dropped file, which the editor would insert.
        drop: ({ dataTransfer }) => Boolean(dataTransfer?.files.length),
        paste: ({ clipboardData }, view) => takeAsNew(view, clipboardData?.getData("text/plain") ?? ""),
      }),
      // A phone's keyboard pastes as if by typing.
      EditorView.inputHandler.of((view, _from, _to, text) => text.trim().includes("\n") && takeAsNew(view, text)),
    ];
    this.#view = new EditorView({ parent, state: stateWith(octets, this.#extensions) });
  }

  #report({ startState, state, transactions }: ViewUpdate): void {
    const transaction = transactions.findLast(({ docChanged }) => docChanged);
    if (!transaction || octetsIn(startState) === octetsIn(state) || transaction.isUserEvent(SHOWING)) return;
    this.#lastEdit = transaction;
    this.#events.edited(octetsIn(state), this.#typing.kindOf(transaction));
  }

  /** Changes the text to these bytes, with the cursor at the change and the change in view. */
  show(octets: string): void {
    const { state } = this.#view;
    if (octets === octetsIn(state)) return;
    const spec = reaching(state.doc.toString(), octets);
    let [start, end] = [0, state.selection.main.head];
    state.changes(spec.changes).iterChangedRanges((_, __, from, to) => {
      [start, end] = [from, to];
    });

    this.#view.dispatch({ ...spec, selection: { anchor: end }, userEvent: SHOWING });
    this.#reveal(start);
  }

  /** Shows another document. */
  restart(octets: string): void {
    this.#view.setState(stateWith(octets, this.#extensions));
  }

  /** Scrolls the editor alone. On a phone, the page must stay on the panel that is in use. */
  #reveal(offset: number): void {
    const { scrollDOM } = this.#view;
    const { top, bottom } = this.#view.lineBlockAt(offset);
    if (top < scrollDOM.scrollTop || bottom > scrollDOM.scrollTop + scrollDOM.clientHeight - MARGIN)
      scrollDOM.scrollTop = top - MARGIN;
  }

  /** Highlights a line, counted from 1, and scrolls to it without moving the focus. */
  point(line: number | null): void {
    const { doc } = this.#view.state;
    const from = line === null ? -1 : doc.line(Math.min(line, doc.lines)).from;
    this.#view.dispatch({ effects: pointAt.of(from) });
    if (from >= 0) this.#reveal(from);
  }

  /** Puts the cursor where a paste leaves it. */
  goToEnd(): void {
    this.#view.dispatch({ selection: { anchor: this.#view.state.doc.length }, scrollIntoView: true });
  }

  /** Puts the cursor on a line, and brings it into view also where the editor is out of sight. */
  goTo(line: number | null): void {
    this.point(line);
    if (line === null) return;
    const { doc } = this.#view.state;
    const anchor = doc.line(Math.min(line, doc.lines)).from;
    this.#view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
    // On a touch screen, the focus would bring up a keyboard that covers the line.
    if (!matchMedia("(pointer: coarse)").matches) this.#view.focus();
  }

  mark(diagnostics: readonly Diagnostic[]): void {
    const { state } = this.#view;
    const offset = ({ line, character }: Range["start"]): number => {
      const { from, to } = state.doc.line(Math.min(line + 1, state.doc.lines));
      return Math.min(from + character, to);
    };
    const marks = diagnostics.flatMap(({ severity, message, range, repeatRanges }) =>
      [range, ...repeatRanges].map(({ start, end }) => ({
        severity,
        message,
        from: offset(start),
        to: offset(end),
        renderMessage: () => h("span", {}, prose(message)),
      })),
    );
    this.#view.dispatch(setDiagnostics(state, marks));
  }
}
