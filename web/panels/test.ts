import type { GridRow } from "../../src/editor/grid.ts";
import { button, type Child, fill, h, tag } from "../dom.ts";
import { ask, whenStill } from "../service.ts";
import type { Panel, Workbench } from "../workbench.ts";

type Cell = GridRow["cells"][number];

const HINT = "Choose a cell to see the line that decides it. ≠ marks a URL on which parsers disagree.";

export function testPanel(workbench: Workbench): Panel {
  const { editor, draft } = workbench;
  const refreshSoon = whenStill(200, refresh);
  const urls = h("textarea", { rows: 4, value: draft.urls, spellcheck: false, oninput: refreshSoon });
  const extra = h("input", {
    type: "text",
    placeholder: "ClaudeBot, ai-search, or a header",
    spellcheck: false,
    oninput: refreshSoon,
  });
  const doubts = h("div", { className: "doubts", role: "status" });
  const table = h("div", { className: "scroll" });
  const reason = h("p", { className: "reason", role: "status" });
  /** It stays chosen while the file is edited. */
  let chosen: string | undefined;

  async function refresh(): Promise<void> {
    draft.urls = urls.value;
    workbench.saveSoon();
    const { headings, rows, remarks } = await ask("grid", editor.text, urls.value, extra.value);
    fill(
      doubts,
      remarks.map((remark) => h("p", {}, tag("warn", remark))),
    );
    fill(reason, HINT);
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
            ["URL", ...headings].map((heading) => h("th", { scope: "col" }, heading)),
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
    const [word, isDisputed] = [allowed ? "Yes" : "No", others.length > 0];
    const choose = (): void => {
      chosen = `${agent} ${url}`;
      table.querySelector("[aria-current]")?.removeAttribute("aria-current");
      cell.ariaCurrent = "true";
      fill(reason, reasonFor(answer));
    };
    const cell = button(
      [tag(allowed ? "good" : "bad", word), isDisputed && h("b", {}, "≠")],
      choose,
      isDisputed ? "cell disputed" : "cell",
    );
    cell.addEventListener("click", () => editor.point(line));
    cell.ariaLabel = `${word}: ${verdictOf(answer)}${isDisputed ? ", and parsers disagree" : ""}`;
    if (chosen === `${agent} ${url}`) choose();
    return h("td", {}, cell);
  }

  const element = h(
    "div",
    {},
    h("label", { className: "field" }, "URLs or paths, one to a line", urls),
    h("label", { className: "field" }, "More crawlers", extra),
    doubts,
    table,
    reason,
  );
  return { title: "Test", element, refresh };
}

function verdictOf({ url, agent, allowed }: Cell): string {
  return `${agent === "*" ? "Any other crawler" : agent} ${allowed ? "may" : "may not"} fetch ${url}`;
}

function reasonFor(cell: Cell): Child {
  const { line, rule, group, others } = cell;
  const noRule = group === null ? "no group applies to it" : `nothing in the group for ${group} matches`;
  return [
    `${verdictOf(cell)}: `,
    line === null ? noRule : [`line ${line} says `, h("code", {}, rule)],
    ".",
    others.length > 0 && h("strong", {}, ` The opposite holds for ${others.join(", and for ")}.`),
  ];
}
