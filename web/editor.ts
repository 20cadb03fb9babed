import { autocompletion, type CompletionSource, startCompletion } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, isolateHistory, undo } from "@codemirror/commands";
import { lintGutter, lintKeymap, setDiagnostics } from "@codemirror/lint";
import { EditorState, type Extension, StateEffect, StateField } from "@codemirror/state";
import {
  Decoration,
  type DecorationSet,
  EditorView,
  highlightSpecialChars,
  hoverTooltip,
  keymap,
  lineNumbers,
  placeholder,
} from "@codemirror/view";
import type { Diagnostic } from "../src/editor/diagnostics.ts";
import type { Range, TextChange } from "../src/editor/positions.ts";
import { h, prose } from "./dom.ts";
import { highlighting } from "./highlighting.ts";
import { ask } from "./service.ts";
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

const complete: CompletionSource = async ({ state, pos, explicit }) => {
  const line = state.doc.lineAt(pos);
  const typed = line.text.slice(0, pos - line.from);
  const found = explicit || typed.trim() ? await ask("completions", typed) : undefined;
  if (!found) return null;
  const options = found.items.map(({ label, insert, detail, about }, at) => ({
    label,
    sortText: String(at).padStart(3, "0"),
    detail,
    ...(about && { info: about }),
    apply(view: EditorView, _: unknown, from: number, to: number): void {
      view.dispatch({
        changes: { from, to, insert },
        selection: { anchor: from + insert.length },
        userEvent: "input.complete",
      });
      // A key is followed by its value's choices.
      if (insert !== label) startCompletion(view);
    },
  }));
  return { from: line.from + found.from, options, validFor: /^[\w*-]*$/ };
};

const help = hoverTooltip(async ({ state }, pos) => {
  const line = state.doc.lineAt(pos);
  const found = await ask("hover", state.doc.toString(), { line: line.number - 1, character: pos - line.from });
  if (!found) return null;
  const dom = h(
    "div",
    { className: "help" },
    h("strong", {}, found.title),
    found.lines.map((text) => h("p", {}, text)),
  );
  return { pos: line.from + found.from, end: line.from + found.to, create: () => ({ dom }) };
});

export class Editor {
  readonly #view: EditorView;
  readonly #extensions: Extension;
  readonly #onChange: () => void;

  constructor(parent: HTMLElement, text: string, onChange: () => void) {
    this.#onChange = onChange;
    this.#extensions = [
      [lineNumbers(), lintGutter(), history(), highlightSpecialChars(), highlighting, pointedLine, help],
      autocompletion({ override: [complete], icons: false }),
      keymap.of([...defaultKeymap, ...historyKeymap, ...lintKeymap]),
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
      EditorView.updateListener.of(({ docChanged }) => docChanged && onChange()),
      // The page opens a dropped file, which the editor would insert.
      EditorView.domEventHandlers({ drop: ({ dataTransfer }) => Boolean(dataTransfer?.files.length) }),
    ];
    this.#view = new EditorView({ parent, doc: text, extensions: this.#extensions });
  }

  get text(): string {
    return this.#view.state.doc.toString();
  }

  /** One step for Undo, scrolled into view. */
  change(changes: TextChange): void {
    this.#view.dispatch({
      changes,
      annotations: isolateHistory.of("full"),
      effects: EditorView.scrollIntoView(changes.from, { y: "nearest", yMargin: 60 }),
    });
  }

  /** Another text, with nothing to undo. */
  restart(doc: string): void {
    this.#view.setState(EditorState.create({ doc, extensions: this.#extensions }));
    this.#onChange();
  }

  undo(): void {
    undo(this.#view);
  }

  /** Highlights a line, counted from 1, and scrolls to it without moving the focus. */
  point(line: number | null): void {
    const { doc } = this.#view.state;
    const from = line === null ? -1 : doc.line(Math.min(line, doc.lines)).from;
    this.#view.dispatch({
      effects: [
        pointAt.of(from),
        ...(from < 0 ? [] : [EditorView.scrollIntoView(from, { y: "nearest", yMargin: 60 })]),
      ],
    });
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
