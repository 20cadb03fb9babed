/** The bars above and below the editor: what the document is, and what can be done with it. */
import type { ServedProject } from "../src/frontends/editor/index.ts";
import { UTF8_BOM } from "../src/parser/index.ts";
import { showDrafts } from "./dialogs/drafts.ts";
import { chooseEncoding } from "./dialogs/encodings.ts";
import { lineBreaksIn } from "./document/bytes.ts";
import { isEdited, isOutdated, type RobotsDocument, UTF8 } from "./document/document.ts";
import { byId } from "./dom.ts";
import { sourceLabel } from "./labels.ts";
import { ask } from "./service.ts";
import { word } from "./words.ts";
import type { Workbench } from "./workbench.ts";

export function connectFileBar(workbench: Workbench): void {
  const { session } = workbench;
  byId("undo").onclick = () => workbench.undo();
  byId("redo").onclick = () => workbench.redo();
  byId("format").onclick = () => workbench.apply((octets) => ask("tidy", octets, workbench.lintOptions));
  byId("drafts").onclick = () => showDrafts(workbench);
  byId("encoding").onclick = () => chooseEncoding(workbench);
  byId("shortcuts").textContent = word("page.shortcuts", /Mac|iPhone|iPad/.test(navigator.userAgent) ? "⌘" : "Ctrl");
  addEventListener("keydown", (event) => {
    const isInField = (event.target as Element).closest("input[type=text], textarea, dialog");
    if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
    // On a Cyrillic keyboard, the shortcuts are on the keys that have these letters in English.
    const key = (/^[a-z]$/i.test(event.key) ? event.key : event.code.replace("Key", "")).toLowerCase();
    if (key === "s") byId(byId("save").hidden ? "download" : "save").click();
    else if (!isInField && (key === "z" || key === "y")) byId(key === "z" && !event.shiftKey ? "undo" : "redo").click();
    else return;
    event.preventDefault();
  });

  const showDocument = (): void => {
    const { document } = workbench;
    byId("source").textContent = titleOf(document, workbench.project);
    byId("undo").ariaDisabled = String(!session.history.canUndo);
    byId("redo").ariaDisabled = String(!session.history.canRedo);
  };
  const showStored = (): void => {
    const { octets } = workbench.document;
    const facts = [
      word("file.size", octets.length),
      lineBreaksIn(octets).join(" + "),
      octets.startsWith(UTF8_BOM) && "BOM",
    ];
    byId("facts").textContent = facts.filter(Boolean).join(" · ");
    byId("drafts").textContent = word("draft.count", session.drafts.all().length);
    byId("unstored").textContent = workbench.isStored ? "" : word("draft.unsaved");
  };
  workbench.on("change", showDocument);
  workbench.on("store", showStored);
  addEventListener("storage", showStored);
}

function titleOf(document: RobotsDocument, project: ServedProject | undefined): string {
  const { source, encoding } = document;
  const name = sourceLabel(source);
  if (isOutdated(document, project?.source))
    return word(project?.octets === undefined ? "source.deleted" : "source.outdated", name);
  if (isEdited(document)) return word("source.edited", name);
  return encoding === UTF8 ? name : word("source.converted", name, encoding.toUpperCase());
}
