import {
  acceptCompletion,
  autocompletion,
  type CompletionSource,
  closeCompletion,
  startCompletion,
} from "@codemirror/autocomplete";
import type { Extension } from "@codemirror/state";
import { type EditorView, keymap } from "@codemirror/view";
import type { LintOptions } from "../src/write/lint/index.ts";
import { ask } from "./service.ts";

const completeWith =
  (project: () => LintOptions): CompletionSource =>
  async ({ state, pos, explicit }) => {
    const line = state.doc.lineAt(pos);
    const isWanted = explicit || line.text.slice(0, pos - line.from).trim() !== "";
    const found = isWanted ? await ask("completions", line.text, pos - line.from, project()) : undefined;
    if (!found) return null;
    const afterCursor = line.from + found.to - pos;
    const options = found.items.map(({ label, insert, detail, about }, at) => ({
      label,
      sortText: String(at).padStart(3, "0"),
      detail,
      ...(about && { info: about }),
      apply(view: EditorView, _: unknown, from: number, to: number): void {
        view.dispatch({
          changes: { from, to: to + afterCursor, insert },
          selection: { anchor: from + insert.length },
          userEvent: "input.complete",
        });
        // A key is followed by its value's choices.
        if (insert !== label) startCompletion(view);
      },
    }));
    return { from: line.from + found.from, options, validFor: /^[\w*-]*$/ };
  };

/** Closes the list, and lets Tab move on. A list that scrolls would otherwise take the focus. */
function leaveList(view: EditorView): false {
  closeCompletion(view);
  return false;
}

/** Nothing is selected until the user picks it, so Enter and Tab keep their meaning and no name is changed unasked. */
export const completion = (options: () => LintOptions): Extension => [
  autocompletion({ override: [completeWith(options)], icons: false, selectOnOpen: false, filterStrict: true }),
  keymap.of([{ key: "Tab", run: (view) => acceptCompletion(view) || leaveList(view), shift: leaveList }]),
];
