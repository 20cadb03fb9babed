import { fill, h, tag } from "../dom.ts";
import { ask } from "../service.ts";
import type { Panel, Workbench } from "../workbench.ts";

const STANDINGS = [
  { access: "open", tone: "good", label: "Everything" },
  { access: "some-closed", tone: "note", label: "Some paths closed" },
  { access: "most-closed", tone: "warn", label: "Only some paths" },
  { access: "closed", tone: "bad", label: "Kept out" },
] as const;

export function accessPanel({ editor }: Workbench): Panel {
  const element = h("div");

  async function refresh(): Promise<void> {
    const { kinds, exact, disagreements } = await ask("overview", editor.text);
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
        h("h2", {}, "Where readers disagree"),
        disagreements.map((sentence) => h("p", {}, sentence)),
      );
    const caveat =
      "The file only asks, and some crawlers do not obey. For all but Google, Bing and Yandex, the standard reading is assumed.";
    const doubt =
      !exact && h("p", {}, tag("warn", "The file is too intricate to check in full, so this may be wrong."));
    fill(element, doubt, h("ul", { className: "items" }, sections, disputes), h("p", { className: "small" }, caveat));
  }

  return { title: "Who gets in", element, refresh };
}
