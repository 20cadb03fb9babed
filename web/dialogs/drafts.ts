import { textOf } from "../document/bytes.ts";
import { converted, documentOf, isWorthKeeping, type RobotsDocument } from "../document/document.ts";
import type { Draft } from "../document/drafts.ts";
import { button, type Child, fill, h, tag } from "../dom.ts";
import { EXAMPLE } from "../example.ts";
import { sourceLabel, timeLabel } from "../labels.ts";
import { word } from "../words.ts";
import type { Workbench } from "../workbench.ts";
import { showDialog } from "./dialog.ts";

const MAX_LINES = 3;

export function showDrafts(workbench: Workbench): void {
  const { session } = workbench;
  const { drafts } = session;
  const list = h("div", { tabIndex: -1 });
  const dialog = showDialog(word("page.drafts"), h("p", { className: "small" }, word("draft.intro")), list);

  function refresh(): void {
    workbench.store();
    const all = drafts.all();
    fill(list, all.length > 0 ? h("ul", { className: "items" }, all.map(item)) : h("p", {}, word("draft.none")));
  }

  function item(draft: Draft): Child {
    const { document, savedAt, key, project } = draft;
    const [name, isOpen] = [
      sourceLabel(document.source),
      key === session.draft?.key && document.octets === session.document.octets,
    ];
    const open = (): void => {
      dialog.close();
      workbench.open(drafts.get(key) ?? draft);
    };
    const remove = (): void => {
      if (!confirm(word("draft.confirm-delete", name))) return;
      const unedited = documentOf(document.source, document.original, document.encoding);
      if (isOpen) workbench.discard(isWorthKeeping(unedited) ? EXAMPLE : unedited);
      else drafts.remove(draft);
      refresh();
    };
    const facts = [word("draft.lines", linesOf(document.octets).length), savedAt > 0 && ` · ${timeLabel(savedAt)}`];
    const isForeign = project !== undefined && project !== session.author.project;
    return h(
      "li",
      {},
      h("h3", {}, name, " ", isOpen && tag("note", word("draft.is-open"))),
      h("p", {}, facts),
      isForeign && h("p", { className: "small" }, word("draft.other-project", project)),
      h(
        "div",
        { className: "fix" },
        h("div", {}, previewOf(document)),
        h(
          "div",
          { className: "row" },
          !isOpen && button(word("draft.open"), open),
          button(word("draft.delete"), remove),
        ),
      ),
    );
  }
  refresh();
}

const linesOf = (octets: string): string[] =>
  textOf(octets)
    .split("\n")
    .filter((line) => line.trim() !== "");

/** What was added and removed, which tells two drafts of one file apart. For an unedited one, how it starts. */
function previewOf({ original, encoding, octets }: RobotsDocument): Child {
  const [before, after] = [linesOf(converted(original, encoding) ?? ""), linesOf(octets)];
  const missingFrom = (others: ReadonlySet<string>, lines: readonly string[]): string[] =>
    lines.filter((line) => !others.has(line));
  const changed = [
    ...missingFrom(new Set(before), after).map((line) => ["ins", line] as const),
    ...missingFrom(new Set(after), before).map((line) => ["del", line] as const),
  ];
  const lines = changed.length > 0 ? changed : after.map((line) => ["pre", line] as const);
  const shown = lines.slice(0, MAX_LINES).map(([kind, line]) => h(kind, {}, line.slice(0, 80)));
  return [
    shown,
    lines.length > MAX_LINES && h("span", { className: "small" }, word("page.more-lines", lines.length - MAX_LINES)),
  ];
}
