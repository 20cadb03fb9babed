import type { Diagnostic } from "../../src/editor/diagnostics.ts";
import type { Patch } from "../../src/findings/finding.ts";
import { button, type Child, fill, h, prose, tag } from "../dom.ts";
import { ask } from "../service.ts";
import { word } from "../words.ts";
import type { Panel, Workbench } from "../workbench.ts";

const TONES = { error: "bad", warning: "warn", info: "note" } as const;
const MOST_SUGGESTED = 4;

export function problemsPanel(workbench: Workbench): Panel {
  const { editor } = workbench;
  const portable = h("input", { type: "checkbox", onchange: refresh });
  const list = h("div");
  const options = (): { portable: boolean } => ({ portable: portable.checked });

  async function refresh(): Promise<void> {
    const { text } = editor;
    const found = await ask("diagnostics", text, options());
    if (editor.text !== text) return;
    editor.mark(found);
    const order = Object.keys(TONES);
    const fixAll = button(word("problems.fix-all"), () =>
      workbench.apply((now) => ask("fixAll", now, { ...options(), unsafe: true })),
    );
    const heading = found.length === 0 ? tag("good", word("problems.none")) : word("problems.count", found.length);
    fill(
      list,
      h(
        "div",
        { className: "row heading" },
        h("h2", {}, heading),
        found.filter(({ suggestion }) => suggestion).length > 1 && fixAll,
      ),
      h(
        "ul",
        { className: "items" },
        found.toSorted((a, b) => order.indexOf(a.severity) - order.indexOf(b.severity)).map(item),
      ),
    );
  }

  function item({ rule, severity, line, message, effect, help, suggestion, choices = [], repeats }: Diagnostic): Child {
    const choose = (at: number): Promise<void> =>
      workbench.apply(async (text) => (await ask("quickFixes", text, rule, line - 1, options()))[at]?.change);
    const fix = (): Promise<void> =>
      repeats.length > 0 ? workbench.apply((text) => ask("fixRule", text, rule, options())) : choose(0);

    return h(
      "li",
      {},
      h(
        "div",
        { className: "row" },
        tag(TONES[severity], word(`problems.${severity}`)),
        button(word("problems.line", line, repeats.length), () => editor.point(line), "link"),
      ),
      h("h3", {}, prose(message)),
      effect && h("p", {}, prose(effect)),
      h("p", { className: "advice" }, prose(help)),
      suggestion &&
        patchWith(suggestion, button(word("problems.fix"), fix, "primary"), word("problems.fix-line", line)),
      choices.map((choice, at) => [
        h("p", {}, h("strong", {}, word("problems.choice")), prose(`${choice.title} ${choice.risk ?? ""}`)),
        patchWith(
          choice,
          button(word("problems.choose"), () => choose(at)),
          word("problems.choose-label", choice.title),
        ),
      ]),
    );
  }

  return {
    title: word("tab.problems"),
    element: h("div", {}, list, h("label", { className: "choice" }, portable, word("problems.portable"))),
    refresh,
  };
}

function patchWith({ remove, add }: Patch, action: HTMLElement, label: string): Child {
  const shown = (lines: readonly string[], kind: "del" | "ins"): Child =>
    lines.slice(0, MOST_SUGGESTED).map((text) => h(kind, {}, text.slice(0, 200)));
  const isCut = Math.max(add.length, remove.length) > MOST_SUGGESTED;
  action.ariaLabel = label;
  return h("div", { className: "fix" }, h("div", {}, shown(remove, "del"), shown(add, "ins"), isCut && "…"), action);
}
