import type { GridRow } from "../../src/editor/grid.ts";
import { button, type Child, fill, h, tag } from "../dom.ts";
import { ask, whenStill } from "../service.ts";
import { word } from "../words.ts";
import type { Panel, Workbench } from "../workbench.ts";

type Cell = GridRow["cells"][number];

export function testPanel(workbench: Workbench): Panel {
  const { editor, draft } = workbench;
  const refreshSoon = whenStill(200, refresh);
  const urls = h("textarea", { rows: 4, value: draft.urls, spellcheck: false, oninput: refreshSoon });
  const extra = h("input", {
    type: "text",
    placeholder: word("test.more-placeholder"),
    spellcheck: false,
    oninput: refreshSoon,
  });
  const minor = h("input", { type: "checkbox", onchange: refreshSoon });
  const doubts = h("div", { className: "doubts", role: "status" });
  const table = h("div", { className: "scroll" });
  const reason = h("p", { className: "reason", role: "status" });
  /** It stays chosen while the file is edited. */
  let chosen: string | undefined;

  async function refresh(): Promise<void> {
    draft.urls = urls.value;
    workbench.saveSoon();
    const { headings, rows, remarks } = await ask("grid", editor.text, urls.value, extra.value, minor.checked);
    fill(
      doubts,
      remarks.map((remark) => h("p", {}, tag("warn", remark))),
    );
    fill(reason, word("test.hint"));
    fill(
      table,
      h(
        "table",
        {},
        h(
          "thead",
          {},
          h(
            "tr",
            {},
            [word("test.url"), ...headings].map((heading) => h("th", { scope: "col" }, heading)),
          ),
        ),
        h(
          "tbody",
          {},
          rows.map((row) => rowOf(row, headings.length)),
        ),
      ),
    );
  }

  function rowOf({ url, fault, cells }: GridRow, width: number): Child {
    const cause = fault && h("td", { colSpan: width }, fault);
    return h("tr", {}, h("th", { scope: "row" }, h("code", {}, url)), cause, cells.map(cellOf));
  }

  function cellOf(answer: Cell): Child {
    const { url, agent, allowed, line, others } = answer;
    const [label, isDisputed] = [allowed ? word("test.yes") : word("test.no"), others.length > 0];
    const choose = (): void => {
      chosen = `${agent} ${url}`;
      table.querySelector("[aria-current]")?.removeAttribute("aria-current");
      cell.ariaCurrent = "true";
      fill(reason, reasonFor(answer));
    };
    const cell = button(
      [tag(allowed ? "good" : "bad", label), isDisputed && h("b", {}, "≠")],
      choose,
      isDisputed ? "cell disputed" : "cell",
    );
    cell.addEventListener("click", () => editor.point(line));
    cell.ariaLabel = word("test.cell", label, verdictOf(answer), isDisputed);
    if (chosen === `${agent} ${url}`) choose();
    return h("td", {}, cell);
  }

  const element = h(
    "div",
    {},
    h("label", { className: "field" }, word("test.urls"), urls),
    h("label", { className: "field" }, word("test.more"), extra),
    h("label", { className: "choice" }, minor, word("page.minor")),
    doubts,
    table,
    reason,
  );
  return { title: word("tab.test"), element, refresh };
}

function verdictOf({ url, agent, allowed }: Cell): string {
  return word("test.verdict", agent === "*" ? word("test.any-other") : agent, allowed, url);
}

function reasonFor(cell: Cell): Child {
  const [{ line, rule, group, others }, verdict] = [cell, verdictOf(cell)];
  const noRule = group === null ? word("test.no-group", verdict) : word("test.no-rule", verdict, group);
  return [
    line === null ? noRule : [word("test.line", verdict, line), h("code", {}, rule)],
    others.length > 0 && h("strong", {}, " ", word("test.others", others)),
  ];
}
