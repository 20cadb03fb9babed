import { LANGUAGES } from "../src/messages/languages.ts";
import { byId, h } from "./dom.ts";
import { connectFiles } from "./files.ts";
import { accessPanel } from "./panels/access.ts";
import { changesPanel } from "./panels/changes.ts";
import { createPanel } from "./panels/create.ts";
import { problemsPanel } from "./panels/problems.ts";
import { testPanel } from "./panels/test.ts";
import { ask, whenStill } from "./service.ts";
import { showTabs } from "./tabs.ts";
import { language, switchLanguage, translatePage, word } from "./words.ts";
import { Workbench } from "./workbench.ts";

translatePage();
const languages = byId("language") as HTMLSelectElement;
languages.append(
  ...Object.entries(LANGUAGES).map(([tag, name]) =>
    h("option", { value: tag, lang: tag, selected: tag === language }, name),
  ),
);
languages.onchange = () => switchLanguage(languages.value);

const workbench = new Workbench(
  whenStill(200, async () => {
    // The marks in the editor come from Problems, whichever panel is open.
    for (const panel of new Set([problems, openPanel()])) await panel.refresh();
  }),
);
const problems = problemsPanel(workbench);
const openPanel = showTabs([
  problems,
  testPanel(workbench),
  accessPanel(workbench),
  changesPanel(workbench),
  createPanel(workbench),
]);

connectFiles(workbench);
byId("undo").onclick = () => {
  workbench.editor.undo();
  workbench.say("");
};
byId("format").onclick = () => workbench.apply((text) => ask("formatting", text));
addEventListener("unhandledrejection", ({ reason }) => workbench.say(word("page.failure", String(reason))));
