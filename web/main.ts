import { LANGUAGES } from "../src/messages/index.ts";
import { byId, h } from "./dom.ts";
import { connectEngines } from "./engines.ts";
import { connectExporting } from "./exporting.ts";
import { connectFileBar } from "./file-bar.ts";
import { say, sentenceFor } from "./notice.ts";
import { connectOpening, openLink } from "./opening.ts";
import { accessPanel } from "./panels/access.ts";
import { changesPanel } from "./panels/changes.ts";
import { createPanel } from "./panels/create.ts";
import { problemsPanel } from "./panels/problems.ts";
import { testPanel } from "./panels/test.ts";
import { connectServer } from "./server.ts";
import { whenStill } from "./service.ts";
import { showTabs } from "./tabs.ts";
import { language, switchLanguage, translatePage, word } from "./words.ts";
import { Workbench } from "./workbench.ts";

addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  say(sentenceFor(event.reason));
});

translatePage();
const languages = byId("language") as HTMLSelectElement;
languages.append(
  ...Object.entries(LANGUAGES).map(([tag, name]) =>
    h("option", { value: tag, lang: tag, selected: tag === language }, name),
  ),
);
languages.onchange = async () => {
  if (await switchLanguage(languages.value)) return;
  languages.value = language;
  say(word("page.unreachable"));
};

const workbench = new Workbench();
connectFileBar(workbench);
connectOpening(workbench);
connectExporting(workbench);
connectEngines(workbench);

const [problems, changes] = [problemsPanel(workbench), changesPanel(workbench)];
const panels = [problems, testPanel(workbench), accessPanel(workbench), changes, createPanel(workbench)];
const tabs = showTabs(panels);
workbench.showChanges = () => tabs.show(changes);
const refreshSoon = whenStill(200, async () => {
  // The marks in the editor come from Problems, whichever panel is open.
  for (const panel of new Set([tabs.current(), problems])) await panel.results?.refresh();
});
workbench.on("change", () => {
  for (const { results } of panels) results?.expire();
  refreshSoon();
});

/** Nothing is shown until the right document is open, so that nobody starts to edit another. */
async function start(): Promise<void> {
  try {
    await connectServer(workbench, !(await openLink(workbench)));
  } finally {
    workbench.changed();
    workbench.store();
    document.body.classList.remove("starting");
  }
}
void start();
