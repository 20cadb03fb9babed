/** Under `robotsmith web`: the project's file and configuration, Save, and fetching a site again. */

import { type ServedProject, TOKEN_HEADER, type Translations } from "../src/frontends/editor/index.ts";
import { toBytes } from "../src/parser/index.ts";
import { isGeneratedHeading } from "../src/write/generate/index.ts";
import { documentOf, isEdited, isOutdated, isSamePlace, UTF8 } from "./document/document.ts";
import { type Disk, type DiskFile, type Saving, save } from "./document/saving.ts";
import { button, byId, tag } from "./dom.ts";
import { PlainError, say, sentenceFor } from "./notice.ts";
import { openBytes } from "./opening.ts";
import { recalled, remember } from "./remembered.ts";
import { projectId, token } from "./served.ts";
import { language, word } from "./words.ts";
import type { Workbench } from "./workbench.ts";

const SEEN = "served";
const CONFLICT = 412;

/** In milliseconds. Fetching a site again can take long. */
const TIMEOUT = 60_000;

const send = (path: string, init: RequestInit = {}): Promise<Response> =>
  fetch(path, {
    ...init,
    headers: { ...init.headers, [TOKEN_HEADER]: token ?? "" },
    signal: AbortSignal.timeout(TIMEOUT),
  }).catch(() => Promise.reject(new PlainError(word("server.gone"))));

async function projectIn(response: Response): Promise<ServedProject> {
  if (response.status === 403) throw new PlainError(word("server.restarted"));
  if (!response.ok) throw new PlainError(((await response.json()) as Translations)[language]);
  const project: ServedProject = await response.json();
  if (project.id !== projectId) throw new PlainError(word("server.other-project"));
  return project;
}

const readProject = async (): Promise<ServedProject> => projectIn(await send("project.json"));

/** Does nothing on a static host. `opensSource` is false when a link has come to be opened. */
export async function connectServer(workbench: Workbench, opensSource: boolean): Promise<void> {
  if (token === undefined) return;
  const project = await readProject();
  follow(workbench, project);
  const isKnown = workbench.session.isResumed && recalled(SEEN, "tab") === project.version;
  markSeen(project);
  if (opensSource && !isKnown) openServed(workbench, project);

  const { source } = project;
  Object.assign(byId("save"), { hidden: source?.kind !== "disk", onclick: () => inTurn(() => saveAndTell(workbench)) });
  byId("back").onclick = () => openFromDisk(workbench, true);
  workbench.on("change", () => {
    const isAway =
      source?.kind === "disk" &&
      workbench.project?.octets !== undefined &&
      !isSamePlace(workbench.document.source, source);
    Object.assign(byId("back"), { hidden: !isAway, textContent: isAway ? word("page.back", source.name) : "" });
  });
  Object.assign(byId("refetch"), { hidden: source?.kind !== "site", onclick: () => fetchAgain(workbench) });
  byId("download").classList.toggle("primary", source?.kind !== "disk");
  // The file and the configuration are edited in other windows too.
  addEventListener("focus", () => inTurn(() => catchUp(workbench)));
}

/** Everything that reads the file to act on it waits for a Save, which must not be taken for someone else's change. */
let lastJob = Promise.resolve();

function inTurn(job: () => Promise<void>): void {
  lastJob = lastJob.then(job).catch((error) => say(sentenceFor(error)));
}

async function openFromDisk(workbench: Workbench, resumes: boolean): Promise<void> {
  const project = await readProject();
  follow(workbench, project);
  markSeen(project);
  if (project.sourceFault) say(project.sourceFault[language]);
  else openServed(workbench, project, resumes);
}

function follow(workbench: Workbench, project: ServedProject): void {
  workbench.project = project;
  workbench.changed();
}

/** An unedited document follows the file. An edited one keeps its digest, so that Save still notices the change. */
async function catchUp(workbench: Workbench): Promise<void> {
  const project = await readProject().catch(() => undefined);
  if (project === undefined || JSON.stringify(project) === JSON.stringify(workbench.project)) return;
  follow(workbench, project);
  const [{ document }, { source, octets }] = [workbench, project];
  if (source === undefined || octets === undefined || !isOutdated(document, source) || isEdited(document)) return;
  markSeen(project);
  openBytes(workbench, documentOf(source, octets), word("server.reloaded"));
}

/** Goes on with a draft of just these bytes if there is one. */
function openServed(workbench: Workbench, { source, octets }: ServedProject, resumes = true): void {
  if (source === undefined || octets === undefined) return;
  const drafts = workbench.session.drafts.all().filter(({ document }) => isSamePlace(document.source, source));
  const draft = resumes ? drafts.find(({ document }) => document.original === octets) : undefined;
  if (draft)
    workbench.open(
      draft,
      word("server.resumed"),
      button(word("server.open-served"), () => openFromDisk(workbench, false)),
    );
  else {
    // If they are what is open now, the page says where they went anyway.
    const where = !drafts.some(({ key }) => key === workbench.session.draft?.key) && word("server.in-drafts");
    openBytes(
      workbench,
      documentOf(source, octets),
      resumes && drafts.length > 0 && [word("server.changed"), " ", where],
    );
  }
}

async function fetchAgain(workbench: Workbench): Promise<void> {
  say(word("apply.working"));
  const before = workbench.project?.octets;
  const project = await projectIn(await send("source.txt", { method: "POST" }));
  follow(workbench, project);
  if (project.sourceFault) return say(word("server.not-fetched", project.sourceFault[language]));
  markSeen(project);
  const { source, octets = "" } = project;
  if (source === undefined) return;
  if (workbench.document.original === octets && isSamePlace(workbench.document.source, source)) {
    workbench.session.rebase({ source });
    workbench.changed();
    return say(word("server.same"));
  }
  const old = workbench.document;
  const baseline = isSamePlace(old.source, source) ? { source: old.source, octets: old.original } : undefined;
  openBytes(
    workbench,
    { ...documentOf(source, octets), baseline },
    octets === "" && source.kind === "site" && source.isMissing
      ? word("problems.no-file")
      : word(octets === before ? "server.same" : "server.differs"),
  );
}

/** It always ends with a message, so that an earlier "Saved" never stays on screen. */
async function saveAndTell(workbench: Workbench): Promise<void> {
  const pressedOn = workbench.document.source;
  say(word("save.working"));
  try {
    const project = await readProject();
    follow(workbench, project);
    const file = diskFileOf(project);
    const { name } = file.source;
    const { octets, source } = workbench.document;
    // Another document may have been opened since Save was pressed.
    const saving =
      source === pressedOn || isSamePlace(source, pressedOn)
        ? await save(workbench.session, file, diskFor(workbench, name))
        : "cancelled";
    workbench.changed();
    workbench.store();
    if (saving === "conflict") offerMerge(workbench, name);
    else if (saving === "example" || saving === "cancelled") say(word(`save.${saving}`));
    else say(savedSentences(workbench, saving, name, octets));
  } catch (error) {
    say([tag("bad", word("save.failed")), " ", sentenceFor(error)]);
  }
}

function diskFileOf({ source, octets, sourceFault }: ServedProject): DiskFile {
  if (source?.kind !== "disk") throw new PlainError(sourceFault?.[language]);
  return { source, octets };
}

const diskFor = (workbench: Workbench, name: string): Disk => ({
  confirm: (question) => confirm(word(`save.${question}`, name)),
  async write(octets, digest) {
    const response = await send("source.txt", {
      method: "PUT",
      body: toBytes(octets) as BodyInit,
      headers: { "if-match": digest },
    });
    if (response.status === CONFLICT) return undefined;
    const project = await projectIn(response);
    workbench.project = project;
    markSeen(project);
    return project.octets === octets ? diskFileOf(project) : undefined;
  },
});

function savedSentences(workbench: Workbench, saving: Saving, name: string, octets: string): string {
  const remarks = [
    workbench.document.octets !== octets && word("save.overtaken"),
    saving === "backed-up" && word("save.backed-up"),
    isGeneratedHeading(octets) && word("save.generated"),
  ];
  return [word("save.done", name), ...remarks].filter(Boolean).join(" ");
}

function offerMerge(workbench: Workbench, name: string): void {
  const open = (): Promise<void> => openFromDisk(workbench, false);
  // From then on the open document is an edit of the file as it is on disk.
  const compare = async (): Promise<void> => {
    const project = await readProject();
    const { source, octets = "" } = diskFileOf(project);
    markSeen(project);
    workbench.session.rebase({ source, original: octets, encoding: UTF8, baseline: undefined });
    follow(workbench, project);
    workbench.showChanges();
    say(word("save.compared"));
  };
  say(word("save.conflict", name), button(word("server.open-served"), open), button(word("save.compare"), compare));
}

/** A reload stays on this tab's document, unless the source has changed since. */
const markSeen = ({ version }: ServedProject): void => remember(SEEN, version, "tab");
