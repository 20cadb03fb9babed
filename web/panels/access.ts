import { fill, h, tag } from "../dom.ts";
import { ask } from "../service.ts";
import { word } from "../words.ts";
import type { Panel, Workbench } from "../workbench.ts";

const STANDINGS = [
  { access: "open", tone: "good", label: word("access.all") },
  { access: "some-closed", tone: "note", label: word("access.some") },
  { access: "most-closed", tone: "warn", label: word("access.few") },
  { access: "closed", tone: "bad", label: word("access.none") },
] as const;

export function accessPanel({ editor }: Workbench): Panel {
  const list = h("div");
  const minor = h("input", { type: "checkbox", onchange: refresh });
  const element = h("div", {}, list, h("label", { className: "choice" }, minor, word("page.minor")));

  async function refresh(): Promise<void> {
    const { kinds, exact, disagreements } = await ask("overview", editor.text, minor.checked);
    const sections = kinds.map(({ title, crawlers }) => {
      const rows = STANDINGS.map(({ access, tone, label }) => {
        const names = crawlers.filter((crawler) => crawler.access === access).map(({ name }) => name);
        return (
          names.length > 0 && [
            h("dt", {}, tag(tone, label)),
            h(
              "dd",
              {},
              names.map((name) => h("span", { className: "chip" }, name)),
            ),
          ]
        );
      });
      return h("li", {}, h("h2", {}, title), h("dl", {}, rows));
    });
    const disputes =
      disagreements.length > 0 &&
      h(
        "li",
        {},
        h("h2", {}, word("access.disagreements")),
        disagreements.map((sentence) => h("p", {}, sentence)),
      );
    const caveat = word("access.caveat");
    const doubt = !exact && h("p", {}, tag("warn", word("access.incomplete")));
    fill(list, doubt, h("ul", { className: "items" }, sections, disputes), h("p", { className: "small" }, caveat));
  }

  return { title: word("tab.access"), element, refresh };
}
