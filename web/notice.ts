/** The message above the editor. It is about the text as it is, so any edit clears it. */
import { button, byId, type Child, fill, h, prose } from "./dom.ts";
import { word } from "./words.ts";

/** Its message is a whole sentence in the page's language. */
export class PlainError extends Error {}

/** Shows a message, with buttons for what can be done about it. Without one, it clears the last. */
export function say(message: Child = "", ...actions: Child[]): void {
  const close = Object.assign(
    button("×", () => say(), "quiet"),
    { ariaLabel: word("page.dismiss") },
  );
  const content = h(
    "div",
    {},
    h("div", { className: "words", tabIndex: 0 }, message),
    actions.flat().some(Boolean) && h("div", { className: "row" }, actions),
  );
  fill(byId("message"), message !== "" && [content, close]);
}

export function sentenceFor(error: unknown): Child {
  return error instanceof PlainError ? prose(error.message) : [word("page.failure"), " ", h("code", {}, String(error))];
}
