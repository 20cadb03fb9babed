import { toOctets } from "../../src/parser/index.ts";
import {
  type PresetName,
  platformOf,
  STARTING_POINTS,
  suggestedEngines,
  UNWANTED,
} from "../../src/write/generate/index.ts";
import { documentOf } from "../document/document.ts";
import { choice, fill, h, linesIn, prose, tag } from "../dom.ts";
import { engineChoices, tick, tickedIn } from "../engines.ts";
import { recalled, remember } from "../remembered.ts";
import type { Panel } from "../results.ts";
import { ask } from "../service.ts";
import { language, word } from "../words.ts";
import type { Workbench } from "../workbench.ts";

export function createPanel(workbench: Workbench): Panel {
  const paths = h("textarea", { name: "paths", rows: 2, placeholder: "/admin\n/drafts", spellcheck: false });
  const sitemap = h("input", {
    type: "text",
    name: "sitemap",
    inputMode: "url",
    placeholder: "https://example.com/sitemap.xml",
    spellcheck: false,
  });
  const fault = h("p", { role: "alert" });
  const engineField = engineChoices("engines");

  const answers = (): string => new URLSearchParams(new FormData(form) as unknown as string[][]).toString();

  /** Nothing but the button writes the file. */
  async function write(): Promise<void> {
    const data = new FormData(form);
    const preset = data.get("preset") as PresetName;
    const engines = workbench.withProjectEngines(preset === "block-all" ? [] : tickedIn(engineField.boxes));
    if (preset !== "block-all" && engines.length === 0) {
      fill(fault, [tag("bad", word("create.failed")), ` ${word("create.no-engine")}`]);
      return;
    }
    const result = await ask(
      "create",
      { preset, engines, block: data.getAll("block").map(String), paths: linesIn(paths), sitemaps: [sitemap.value] },
      workbench.lintOptions,
    );
    fill(fault, "fault" in result && [tag("bad", word("create.failed")), prose(` ${result.fault}`)]);
    if ("fault" in result) return;
    const platform = platformOf(preset);
    const needsEngines = engines.length === 0 && workbench.project && !workbench.project.lint.engines;
    const done = word(workbench.project?.source?.kind === "disk" ? "create.done-in-project" : "create.done");
    const next = [done, platform && word(`where.${platform}`), needsEngines && word("create.staging")]
      .filter(Boolean)
      .join(" ");
    if (workbench.open(documentOf({ kind: "form" }, toOctets(result.text)), next)) workbench.chooseEngines(engines);
  }

  function submit(event: Event): void {
    event.preventDefault();
    void write();
  }

  const form = h(
    "form",
    { onsubmit: submit },
    h("p", { className: "small" }, word("create.intro")),
    h(
      "fieldset",
      {},
      h("legend", {}, word("question.preset")),
      STARTING_POINTS.map((value, at) =>
        choice(h("input", { type: "radio", name: "preset", value, checked: at === 0 }), word(`preset.${value}`)),
      ),
    ),
    h("fieldset", {}, h("legend", {}, word("question.engines")), engineField.element),
    h(
      "fieldset",
      {},
      h("legend", {}, word("question.unwanted")),
      UNWANTED.map((value) =>
        choice(
          h("input", { type: "checkbox", name: "block", value }),
          word(`unwanted.${value}`),
          word(`unwanted.${value}.hint`),
        ),
      ),
    ),
    h("label", { className: "field" }, word("create.paths"), paths),
    h("label", { className: "field" }, word("create.sitemap-field"), sitemap),
    h(
      "div",
      { className: "submit" },
      fault,
      h("p", { className: "small" }, word("create.hint")),
      h("button", { type: "submit", className: "primary" }, word("create.submit")),
    ),
  );
  const suggest = (): void => {
    const { engines = [] } = workbench.lintOptions;
    tick(
      engineField.boxes,
      engines.length > 0 ? engines : suggestedEngines(String(new FormData(form).get("preset")), language),
    );
  };
  suggest();
  restore(form, new URLSearchParams(recalled("form") ?? answers()));
  // The page's own engines come first. Answers that were kept before the form asked for engines have none.
  if (workbench.lintOptions.engines?.length || tickedIn(engineField.boxes).length === 0) suggest();
  let hasPickedEngines = false;
  form.oninput = ({ target }) => {
    const { name } = target as HTMLInputElement;
    hasPickedEngines ||= name === "engines";
    if (name === "preset" && !hasPickedEngines) suggest();
    remember("form", answers());
  };
  let chosen = String(workbench.lintOptions.engines);
  workbench.on("change", () => {
    const { engines } = workbench.lintOptions;
    if (engines?.length && String(engines) !== chosen) tick(engineField.boxes, engines);
    chosen = String(engines);
  });

  return { title: word("tab.create"), element: h("div", {}, form) };
}

function restore(form: HTMLFormElement, answers: URLSearchParams): void {
  for (const field of form.querySelectorAll<HTMLInputElement>("input, textarea")) {
    if (field.type === "radio" || field.type === "checkbox") field.checked = answers.has(field.name, field.value);
    else field.value = answers.get(field.name) ?? "";
  }
}
