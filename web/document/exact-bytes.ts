/** Keeps a file's exact bytes in the editor's state, so that typing changes no byte but those that were typed over. */

import { EditorState, type Extension, StateEffect, StateField, type TransactionSpec } from "@codemirror/state";
import { changeBetween, type TextChange } from "../../src/frontends/editor/index.ts";
import { decodeStrictly } from "../../src/model/syntax/index.ts";
import { textOf, withTextChanges } from "./bytes.ts";

const setBytes = StateEffect.define<string>();

/** Takes the place of an edit that was refused, such as moving a line that is not UTF-8. */
export const wouldLoseBytes = StateEffect.define<null>();

/** The text has a stand-in for bytes of the file, and those would not go along with it. */
export const standsForBytes = (text: string, octets: string): boolean =>
  text.includes("\uFFFD") && decodeStrictly(octets) === undefined;

const bytes = StateField.define<string>({
  create: () => "",
  update: (before, { effects }) => effects.findLast((effect) => effect.is(setBytes))?.value ?? before,
});

/** The changes to the text and to the bytes that lead to these bytes. */
export function reaching(text: string, octets: string): TransactionSpec {
  return { changes: changeBetween(text, textOf(octets)) ?? [], effects: setBytes.of(octets) };
}

const followText = EditorState.transactionFilter.of((transaction) => {
  if (!transaction.docChanged || transaction.effects.some((effect) => effect.is(setBytes))) return transaction;
  const changes: TextChange[] = [];
  transaction.changes.iterChanges((from, to, _, __, inserted) =>
    changes.push({ from, to, insert: inserted.toString() }),
  );
  const before = transaction.startState.field(bytes);
  if (changes.some(({ insert }) => standsForBytes(insert, before))) return { effects: wouldLoseBytes.of(null) };
  // The text can need a correction, as when a deletion joins a CR to an LF.
  return [
    transaction,
    { ...reaching(transaction.newDoc.toString(), withTextChanges(before, changes)), sequential: true },
  ];
});

export function stateWith(octets: string, extensions: Extension): EditorState {
  return EditorState.create({
    doc: textOf(octets),
    extensions: [bytes.init(() => octets), followText, extensions],
  });
}

export const octetsIn = (state: EditorState): string => state.field(bytes);
