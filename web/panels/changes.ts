import type { Change } from "../../src/model/analysis/index.ts";
import { baselineOf } from "../document/document.ts";
import { button, type Child, h, remarks, tag } from "../dom.ts";
import { sourceLabel } from "../labels.ts";
import { onChosen, readFile } from "../opening.ts";
import { type Panel, Results } from "../results.ts";
import { ask } from "../service.ts";
import { word } from "../words.ts";
import type { Workbench } from "../workbench.ts";

export function changesPanel(workbench: Workbench): Panel {
  const picker = h("input", { type: "file", hidden: true, id: "baseline-file" });
  onChosen(picker, async (file) =>
    workbench.compareWith({ source: { kind: "file", name: file.name }, octets: await readFile(file) }),
  );

  const results = new Results(async () => {
    const { document } = workbench;
    const baseline = baselineOf(document);
    const changes = await ask("changes", baseline.octets, document.octets, workbench.lintOptions);
    const { equivalent, exact, sections, hiddenSections, settings, hiddenSettings, dispute } = changes;
    const isSame = document.octets === baseline.octets;
    const calm = isSame
      ? word(document.baseline ? "changes.identical" : "changes.no-edits")
      : word("changes.equivalent");
    const name = sourceLabel(baseline.source);
    return () => [
      equivalent &&
        changes.outcome === "pass" &&
        h("h2", { className: "claim" }, dispute ? tag("warn", word("changes.disputed")) : tag("good", calm)),
      h(
        "p",
        { className: "small" },
        document.baseline ? word("changes.against", name) : word("changes.against-original", name),
      ),
      baselineButtons(document.baseline !== undefined),
      changes.outcome !== "pass" && remarks(changes.remarks),
      dispute && h("p", {}, dispute),
      !exact && h("p", {}, tag("warn", word("changes.undecided")), " ", word("changes.incomplete")),
      h(
        "ul",
        { className: "items" },
        sections.map(({ headline, everyone, changes, hidden, likewise }) =>
          h(
            "li",
            {},
            h("h2", {}, headline),
            everyone && h("p", {}, everyone),
            h("dl", {}, changes.map(changeRow)),
            likewise && h("p", {}, likewise),
            hidden > 0 && h("p", {}, word("changes.more", hidden)),
          ),
        ),
        hiddenSections > 0 && h("li", {}, word("changes.more-sections", hiddenSections)),
        settings.length > 0 &&
          h(
            "li",
            {},
            h("h2", {}, word("changes.settings")),
            settings.map((sentence) => h("p", {}, sentence)),
            hiddenSettings > 0 && h("p", {}, word("changes.more", hiddenSettings)),
          ),
      ),
    ];
  });

  function baselineButtons(isSet: boolean): Child {
    const useCurrent = (): void =>
      workbench.compareWith({ source: { kind: "earlier", time: Date.now() }, octets: workbench.document.octets });
    const { source, octets } = workbench.project ?? {};
    const isOther = source && octets !== undefined && octets !== baselineOf(workbench.document).octets;
    return h(
      "div",
      { className: "row", role: "group", ariaLabel: word("changes.baseline") },
      h("span", { className: "small" }, word("changes.baseline")),
      button(word("changes.use-current"), useCurrent, "link"),
      button(word("changes.use-file"), () => picker.click(), "link"),
      button(
        word("changes.use-nothing"),
        () => workbench.compareWith({ source: { kind: "nothing" }, octets: "" }),
        "link",
      ),
      isOther && button(sourceLabel(source), () => workbench.compareWith({ source, octets }), "link"),
      isSet && button(word("changes.use-original"), () => workbench.compareWith(undefined), "link"),
    );
  }

  function changeRow({ path, before, after }: Change): Child {
    const cause =
      after.line === null
        ? word("changes.was", before.rule ?? "")
        : button(word("changes.line", after.line), () => workbench.editor.goTo(after.line), "link");
    return [
      h("dt", {}, before.allowed ? tag("bad", word("changes.blocked")) : tag("good", word("changes.allowed"))),
      h("dd", {}, h("code", {}, path), h("span", { className: "small" }, cause)),
    ];
  }

  return { title: word("tab.changes"), element: h("div", {}, results.element, picker), results };
}
