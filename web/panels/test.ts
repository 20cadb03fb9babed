import type { GridRow } from "../../src/frontends/editor/index.ts";
import { button, type Child, choice, fill, h, remarks, tag } from "../dom.ts";
import { recalled, remember } from "../remembered.ts";
import { type Panel, Results } from "../results.ts";
import { ask, whenStill } from "../service.ts";
import { word } from "../words.ts";
import type { Workbench } from "../workbench.ts";

type Cell = GridRow["cells"][number];

const EXAMPLE_URLS = "/\n/admin/users\n/shoes?sort=price\n/assets/app.js";

const MAX_COLUMNS = 12;

export function testPanel(workbench: Workbench): Panel {
  /** The chosen cell's name. It stays chosen while the file is edited. */
  let chosen: string | undefined;
  /** It outlives each table, so that the list stays where it was scrolled to. */
  const scroller = h("div", { className: "scroll" });

  const results = new Results(async () => {
    const grid = await ask("grid", workbench.document.octets, urls.value, extra.value, minor.checked, {
      ...workbench.lintOptions,
      column: column.value || undefined,
    });
    return () => {
      const { scrollTop, scrollLeft } = scroller;
      const headings = [word("test.url"), ...grid.headings].map((heading) => h("th", { scope: "col" }, heading));
      const rows = grid.rows.flatMap((row) => rowsFor(row, headings.length));
      fill(scroller, h("table", {}, h("thead", {}, h("tr", {}, headings)), h("tbody", {}, rows)));
      queueMicrotask(() => scroller.scrollTo(scrollLeft, scrollTop));
      columnField.hidden = !grid.needsColumn && column.value === "";
      return [remarks(grid.remarks), h("p", { className: "small" }, word("test.hint")), scroller];
    };
  });
  const refreshSoon = whenStill(200, () => results.refresh());
  const onInput = (): void => {
    remember("urls", urls.value);
    remember("crawlers", extra.value);
    results.expire();
    refreshSoon();
  };
  const startingUrls = recalled("urls") ?? workbench.session.drafts.earlierUrls();
  if (startingUrls !== undefined) remember("urls", startingUrls);
  const urls = h("textarea", { rows: 4, value: startingUrls ?? EXAMPLE_URLS, spellcheck: false, oninput: onInput });
  const extra = h("input", {
    type: "text",
    value: recalled("crawlers") ?? "",
    placeholder: word("test.more-placeholder"),
    spellcheck: false,
    oninput: onInput,
  });
  const column = h(
    "select",
    { onchange: results.redo },
    h("option", { value: "" }, word("test.column-auto")),
    h("option", { value: "line" }, word("test.column-line")),
    Array.from({ length: MAX_COLUMNS }, (_, at) => h("option", { value: String(at + 1) }, word("test.column", at + 1))),
  );
  const columnField = h("label", { className: "field", hidden: true }, word("test.column-label"), column);
  const minor = h("input", { type: "checkbox", onchange: results.redo });

  const nameOf = ({ agent, url }: Cell): string => `${agent} ${url}`;

  function rowsFor({ url, fault, cells }: GridRow, width: number): HTMLElement[] {
    const row = h(
      "tr",
      {},
      h("th", { scope: "row" }, h("code", {}, url)),
      fault && h("td", { colSpan: width - 1 }, h("p", { className: "fault" }, fault)),
    );
    for (const answer of cells)
      row.append(
        h(
          "td",
          {},
          cellButton(answer, url, () => row.after(reasonRow(answer, url, width))),
        ),
      );
    const open = cells.find((answer) => nameOf(answer) === chosen);
    return open ? [row, reasonRow(open, url, width)] : [row];
  }

  function cellButton(answer: Cell, shownUrl: string, explain: () => void): HTMLElement {
    const { allowed, line, others } = answer;
    const [label, isDisputed] = [allowed ? word("test.yes") : word("test.no"), others.length > 0];
    const choose = (): void => {
      chosen = nameOf(answer);
      for (const other of scroller.querySelectorAll("[aria-expanded=true]")) other.ariaExpanded = "false";
      for (const reason of scroller.querySelectorAll(".reason")) reason.remove();
      cell.ariaExpanded = "true";
      explain();
      scroller.querySelector(".reason div")?.scrollIntoView({ block: "nearest" });
      workbench.editor.point(line);
    };
    const cell = button(
      [tag(allowed ? "good" : "bad", label), isDisputed && h("b", {}, "≠")],
      choose,
      isDisputed ? "cell disputed" : "cell",
    );
    return Object.assign(cell, {
      name: nameOf(answer),
      ariaExpanded: String(chosen === nameOf(answer)),
      ariaLabel: word("test.cell", label, verdictOf(answer, shownUrl), isDisputed),
    });
  }

  /** Directly below the cell, since on a phone the editor is out of sight. */
  function reasonRow(answer: Cell, shownUrl: string, width: number): HTMLElement {
    const { url, agent, allowed } = answer;
    const turn = (isSection: boolean): HTMLElement => {
      const wanted = { url, agent, allowed: !allowed, isSection };
      const apply = (): Promise<void> =>
        workbench.apply((octets) => ask("setVerdict", octets, wanted, workbench.lintOptions));
      return Object.assign(button(word(isSection ? "test.turn-section" : "test.turn", !allowed), apply), {
        name: `turn ${isSection}`,
      });
    };
    const hasSection = /^(?:\w+:\/\/[^/]+)?(?:\/[^/?.]+)+\/?$/.test(url);
    const content = h(
      "div",
      {},
      h("p", { role: "status" }, reasonFor(answer, shownUrl)),
      h("div", { className: "row" }, turn(false), hasSection && turn(true)),
      agent === "*" && h("p", { className: "small" }, word("test.shared")),
    );
    return h("tr", { className: "reason" }, h("td", { colSpan: width }, content));
  }

  const element = h(
    "div",
    {},
    h("label", { className: "field" }, word("test.urls"), urls),
    columnField,
    h("label", { className: "field" }, word("test.more"), extra),
    choice(minor, word("page.minor")),
    results.element,
  );
  return { title: word("tab.test"), element, results };
}

function verdictOf({ agent, allowed }: Cell, shownUrl: string): string {
  return word("test.verdict", agent === "*" ? word("test.any-other") : agent, allowed, shownUrl);
}

function reasonFor(cell: Cell, shownUrl: string): Child {
  const [{ line, rule, group, others, reason }, verdict] = [cell, verdictOf(cell, shownUrl)];
  const noRule =
    reason === "robots-txt"
      ? word("test.itself", verdict)
      : group === null
        ? word("test.no-group", verdict)
        : word("test.no-rule", verdict, group);
  return [
    line === null ? noRule : [word("test.line", verdict, line), h("code", {}, rule)],
    others.length > 0 && h("strong", {}, " ", word("test.others", others)),
  ];
}
