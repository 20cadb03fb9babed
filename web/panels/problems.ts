import type { Diagnostic, Expectations } from "../../src/frontends/editor/index.ts";
import type { LintOptions, Patch } from "../../src/write/lint/index.ts";
import { chooseEncoding } from "../dialogs/encodings.ts";
import { isOutdated, UTF8 } from "../document/document.ts";
import { button, type Child, choice, h, prose, remarks, tag } from "../dom.ts";
import { showEnginePicker } from "../engines.ts";
import { type Panel, Results } from "../results.ts";
import { ask } from "../service.ts";
import { language, word } from "../words.ts";
import type { Workbench } from "../workbench.ts";

const TONES = { error: "bad", warning: "warn", info: "note" } as const;
const MAX_SUGGESTED = 4;
const MAX_EXPECTATIONS = 50;
/** Their advice on the command line is to name an encoding, which the page has a dialog for. */
const ENCODING_RULES = ["not-utf-8", "utf-16"];

export function problemsPanel(workbench: Workbench): Panel {
  const { editor } = workbench;
  const options = (): LintOptions => ({ ...workbench.lintOptions, ...(portable.checked && { portable: true }) });

  const results = new Results(async () => {
    const { octets } = workbench.document;
    const { expect = [] } = workbench.lintOptions;
    const { troubles, reminders } = beyondTheText(workbench);
    const [found, expected] = await Promise.all([
      ask("diagnostics", octets, options()),
      expect.length > 0 ? ask("expectations", octets, expect, options()) : undefined,
    ]);
    return () => {
      editor.mark(found);
      const order = Object.keys(TONES);
      const count = found.length + (expected?.items ?? []).filter(({ isMet }) => !isMet).length + troubles.length;
      const fixAll = button(word("problems.fix-all"), () =>
        workbench.apply((now) => ask("fixEverything", now, options())),
      );
      return [
        h(
          "div",
          { className: "row heading" },
          h(
            "h2",
            { className: "claim" },
            count === 0 ? tag("good", word("problems.none")) : word("problems.count", count),
          ),
          found.filter(({ suggestion }) => suggestion).length > 1 && fixAll,
        ),
        remarks([...troubles, ...reminders]),
        expected && expectationList(expected),
        h(
          "ul",
          { className: "items" },
          found.toSorted((a, b) => order.indexOf(a.severity) - order.indexOf(b.severity)).map(item),
        ),
      ];
    };
  });
  const portable = h("input", { type: "checkbox", onchange: results.redo });

  function expectationList({ items, remarks: untested }: Expectations): Child {
    const met = items.filter(({ isMet }) => isMet).length;
    const rows = items
      .slice(0, MAX_EXPECTATIONS)
      .map(({ isMet, text, line }) => [
        h("dt", {}, isMet ? tag("good", word("expect.met")) : tag("bad", word("expect.failed"))),
        h("dd", {}, text, line !== null && button(word("problems.line", line, 0), () => editor.goTo(line), "link")),
      ]);
    const more = items.length > MAX_EXPECTATIONS && h("p", {}, word("changes.more", items.length - MAX_EXPECTATIONS));
    return [
      items.length > 0 &&
        h(
          "details",
          { open: met < items.length || items.length <= 5 },
          h("summary", {}, word("expect.count", met, items.length)),
          h("dl", {}, rows),
          more,
        ),
      untested.map((remark) => h("p", { className: "small" }, remark)),
    ];
  }

  /** The command line's advice names a flag for some things that the page has a control for. */
  function adviceFor(rule: string, help: string, needsEncoding: boolean): HTMLElement {
    if (needsEncoding)
      return h(
        "div",
        {},
        button(word("encoding.choose"), () => chooseEncoding(workbench)),
      );
    if (rule === "ai-training-allowed")
      return h(
        "div",
        {},
        button(word("problems.block-training"), () => workbench.applyIntent({ block: ["ai-training"] })),
      );
    if (rule !== "site-closed") return h("p", { className: "advice" }, prose(help));
    return h(
      "div",
      {},
      h("p", { className: "advice" }, word("engines.advice")),
      button(word("engines.choose"), showEnginePicker),
    );
  }

  function item({
    rule,
    severity,
    line,
    column,
    message,
    effect,
    help,
    suggestion,
    choices = [],
    repeats,
  }: Diagnostic): Child {
    const fix = (at?: number): Promise<void> =>
      workbench.apply((octets) => ask("fixFinding", octets, { rule, line, column }, at, options()));
    const needsEncoding = ENCODING_RULES.includes(rule) && !suggestion;

    return h(
      "li",
      {},
      h(
        "div",
        { className: "row" },
        tag(TONES[severity], word(`problems.${severity}`)),
        button(word("problems.line", line, repeats.length), () => editor.goTo(line), "link"),
      ),
      h("h3", {}, prose(message)),
      effect && h("p", {}, prose(effect)),
      adviceFor(rule, help, needsEncoding),
      suggestion &&
        patchWith(
          suggestion,
          button(word("problems.fix"), () => fix(), "primary"),
          word("problems.fix-line", line),
        ),
      choices.map((option, at) => [
        h("p", {}, h("strong", {}, word("problems.choice")), prose(`${option.title} ${option.risk ?? ""}`)),
        patchWith(
          option,
          button(word("problems.choose"), () => fix(at)),
          word("problems.choose-label", option.title),
        ),
      ]),
    );
  }

  return {
    title: word("tab.problems"),
    element: h("div", {}, results.element, choice(portable, word("problems.portable"))),
    results,
  };
}

/** The text may be faultless while the file that it stands for is not. `troubles` count as problems. */
function beyondTheText({ document, project }: Workbench): { troubles: string[]; reminders: string[] } {
  const { source, encoding, octets } = document;
  const unconverted = encoding === UTF8 ? [] : [word("problems.unconverted", encoding.toUpperCase())];
  const isServed = source.kind === "disk" || source.kind === "site";
  const troubles = [
    project?.configFault && word("problems.config", project.configFault[language]),
    project?.sourceFault?.[language],
    isOutdated(document, project?.source) &&
      word(project?.octets === undefined ? "problems.deleted" : "problems.outdated"),
    source.kind === "site" && source.isMissing && octets === "" && word("problems.no-file"),
    ...(isServed ? unconverted : []),
  ];
  return {
    troubles: troubles.filter((trouble) => typeof trouble === "string"),
    reminders: isServed ? [] : unconverted,
  };
}

function patchWith({ remove, add }: Patch, action: HTMLElement, label: string): Child {
  const shown = (lines: readonly string[], kind: "del" | "ins"): Child =>
    lines.slice(0, MAX_SUGGESTED).map((text) => h(kind, {}, text.slice(0, 200)));
  const hidden = Math.max(0, add.length - MAX_SUGGESTED) + Math.max(0, remove.length - MAX_SUGGESTED);
  action.ariaLabel = label;
  return h(
    "div",
    { className: "fix" },
    h(
      "div",
      {},
      shown(remove, "del"),
      shown(add, "ins"),
      hidden > 0 && h("span", { className: "small" }, word("page.more-lines", hidden)),
    ),
    action,
  );
}
