import type { Diagnostic } from "../../src/editor/diagnostics.ts";
import type { Patch } from "../../src/findings/finding.ts";
import { button, type Child, fill, h, prose, tag } from "../dom.ts";
import { ask } from "../service.ts";
import type { Panel, Workbench } from "../workbench.ts";

const TAGS = { error: ["bad", "Error"], warning: ["warn", "Warning"], info: ["note", "Info"] } as const;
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
    const order = Object.keys(TAGS);
    const fixAll = button("Fix all", () =>
      workbench.apply((now) => ask("fixAll", now, { ...options(), unsafe: true })),
    );
    const heading =
      found.length === 0
        ? tag("good", "No problems found")
        : `${found.length} ${found.length === 1 ? "problem" : "problems"}`;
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
    const [tone, label] = TAGS[severity];
    return h(
      "li",
      {},
      h(
        "div",
        { className: "row" },
        tag(tone, label),
        button(
          `Line ${line}${repeats.length > 0 ? ` and ${repeats.length} more` : ""}`,
          () => editor.point(line),
          "link",
        ),
      ),
      h("h3", {}, prose(message)),
      effect && h("p", {}, prose(effect)),
      h("p", { className: "advice" }, prose(help)),
      suggestion && patchWith(suggestion, button("Fix", fix, "primary"), `Fix line ${line}`),
      choices.map((choice, at) => [
        h("p", {}, h("strong", {}, "Your choice: "), prose(`${choice.title}. ${choice.risk ?? ""}`)),
        patchWith(
          choice,
          button("Choose", () => choose(at)),
          `Choose: ${choice.title}`,
        ),
      ]),
    );
  }

  return {
    title: "Problems",
    element: h(
      "div",
      {},
      list,
      h("label", { className: "choice" }, portable, "Also check for old and simple crawlers"),
    ),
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
