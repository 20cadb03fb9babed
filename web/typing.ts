/** Tells what kind of edit a change in the editor is. */

import { type EditorState, Transaction } from "@codemirror/state";
import type { EditKind } from "./document/session.ts";

/** Keys that follow each other within this many milliseconds are one step for Undo. */
const PAUSE = 500;

/** Nothing but blanks would be left. */
export function isAllSelected({ doc, selection: { main } }: EditorState): boolean {
  return (doc.sliceString(0, main.from) + doc.sliceString(main.to)).trim() === "";
}

export class Typing {
  /** The last change, if a key made it. */
  #lastKey: { readonly time: number; readonly doc: EditorState["doc"]; readonly cursor: number } | undefined;

  kindOf(transaction: Transaction): EditKind {
    const { startState, state } = transaction;
    const { main } = startState.selection;
    const event = transaction.annotation(Transaction.userEvent) ?? "";
    const isKey = /^(?:input\.type|delete\.(?:backward|forward))/.test(event);
    const time = performance.now();
    const last = this.#lastKey?.doc === startState.doc ? this.#lastKey : undefined;
    this.#lastKey = isKey ? { time, doc: state.doc, cursor: state.selection.main.head } : undefined;

    if (!isKey) return "step";
    // An input method's letters belong together, however long the choice of a word takes.
    if (last && event === "input.type.compose") return "typing";
    if (!main.empty) return isAllSelected(startState) ? "replacing" : "step";
    return last && last.cursor === main.head && time - last.time < PAUSE ? "typing" : "step";
  }
}
