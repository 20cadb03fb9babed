import type { Overview } from "../../src/frontends/editor/index.ts";
import type { AccessRow } from "../../src/frontends/wording/index.ts";
import type { Rendered } from "../../src/messages/index.ts";
import { button, type Child, choice, fill, h, remarks, tag } from "../dom.ts";
import { type Panel, Results } from "../results.ts";
import { ask } from "../service.ts";
import { word } from "../words.ts";
import type { Workbench } from "../workbench.ts";

type Kind = Overview["kinds"][number];

const TONES = { allowed: "good", limited: "warn", blocked: "bad", disobeying: "warn", blockedByDelay: "warn" } as const;
const MAX_CHIPS = 12;

export function accessPanel(workbench: Workbench): Panel {
  /** The lists that were unfolded, which stay so while the file is edited. */
  const unfolded = new Set<string>();

  const results = new Results(async () => {
    const overview = await ask("overview", workbench.document.octets, minor.checked, workbench.lintOptions);
    const { kinds, caveats, exact, disagreements } = overview;
    return () => {
      const others = h(
        "details",
        { open: unfolded.has("others") },
        h("summary", {}, word("access.other-kinds")),
        h("ul", { className: "items" }, kinds.filter((kind) => !kind.isNotable).map(section)),
      );
      others.ontoggle = () => unfolded[others.open ? "add" : "delete"]("others");
      return [
        remarks([...overview.remarks, ...(exact ? [] : [word("access.incomplete")])]),
        h("p", { className: "small" }, word("access.intro")),
        h("ul", { className: "items" }, kinds.filter((kind) => kind.isNotable).map(section)),
        kinds.some((kind) => !kind.isNotable) && others,
        disagreements.length > 0 &&
          h(
            "div",
            { className: "note-block" },
            h("h2", {}, word("access.disagreements")),
            disagreements.map((sentence) => h("p", {}, sentence)),
          ),
        h("p", { className: "small" }, [...caveats, word("access.caveat")].join(" ")),
      ];
    };
  });
  const minor = h("input", { type: "checkbox", onchange: results.redo });

  const setBlocked = (target: string, isBlocked: boolean): Promise<void> =>
    workbench.applyIntent({ [isBlocked ? "block" : "unblock"]: [target] });

  /** It is on when the target is blocked. `name` lets the focus find it again. */
  function blockSwitch(
    target: string,
    isBlocked: boolean,
    properties: Partial<HTMLButtonElement>,
    text: string,
  ): HTMLElement {
    return h(
      "button",
      {
        type: "button",
        role: "switch",
        ariaChecked: String(isBlocked),
        onclick: () => setBlocked(target, !isBlocked),
        ...properties,
      },
      text,
    );
  }

  function section({ purpose, title, count, rows, signals }: Kind): Child {
    const has = (standing: AccessRow["standing"]): boolean => rows.some((row) => row.standing === standing);
    const isBlocked = !has("allowed") && !has("limited");
    const toggle = blockSwitch(
      purpose,
      isBlocked,
      { name: purpose, className: "switch", ariaLabel: word("access.block-all", title) },
      word("access.block"),
    );
    const allowAll =
      !isBlocked &&
      has("blocked") &&
      Object.assign(
        button(word("access.allow"), () => setBlocked(purpose, false), "link"),
        { ariaLabel: word("access.allow-all", title) },
      );
    return h(
      "li",
      {},
      h(
        "div",
        { className: "row heading" },
        h("h2", {}, title, " ", tag("note", count)),
        h("div", { className: "row" }, allowAll, toggle),
      ),
      rows.length > 0 &&
        h(
          "dl",
          {},
          rows.map((row) => [h("dt", {}, tag(TONES[row.standing], row.label)), nameList(purpose, row)]),
        ),
      signals.map((signal) => h("p", {}, signal)),
    );
  }

  /** A long list shows its start, and the rest on request. */
  function nameList(purpose: string, { standing, names }: Rendered<AccessRow>): Child {
    const key = `${purpose} ${standing}`;
    // The other rows repeat names that have their switch above.
    const hasSwitches = standing === "allowed" || standing === "limited" || standing === "blocked";
    const chip = (name: string): Child =>
      hasSwitches
        ? blockSwitch(
            name,
            standing === "blocked",
            { name: `${purpose} ${name}`, className: "chip", ariaLabel: word("access.block-one", name) },
            name,
          )
        : h("span", { className: "chip" }, name);
    const showAll = (): void => {
      unfolded.add(key);
      fill(list, names.map(chip));
    };
    const hidden = unfolded.has(key) ? 0 : Math.max(0, names.length - MAX_CHIPS);
    const list = h(
      "dd",
      {},
      names.slice(0, names.length - hidden).map(chip),
      hidden > 0 && button(word("access.more", hidden), showAll, "link"),
    );
    return list;
  }

  return {
    title: word("tab.access"),
    element: h("div", {}, results.element, choice(minor, word("page.minor"))),
    results,
  };
}
