// Holds the document model to its two promises, over random sequences of what a user and other programs can do.
// The model is a set of texts that the user has made and not deleted, and it knows nothing of how drafts are stored.
import fc from "fast-check";
import { expect, test } from "vitest";
import { documentOf } from "../../web/document/document.ts";
import { Drafts } from "../../web/document/drafts.ts";
import { save } from "../../web/document/saving.ts";
import { Session } from "../../web/document/session.ts";
import { fakeStorage } from "../support/storage.js";

const EXAMPLE = documentOf({ kind: "example" }, "# example\n");
const PROJECTS = ["/a/robots.txt", "/b/robots.txt"];
const never = () => expect.unreachable("nothing was to be asked");

class World {
  storage = fakeStorage();
  drafts = new Drafts(() => this.storage);
  files = new Map([[PROJECTS[0], "# on disk\n"]]);
  project = PROJECTS[0];
  /** The texts that the user has made and left, by saving, clearing, closing or opening something else. */
  left = new Set();
  tabs = [this.newTab(), this.newTab()];
  #count = 0;

  /** `states` are the texts that Undo and Redo must go through, and `at` is the present one. */
  newTab(storage = fakeStorage(), project = this.project) {
    const session = new Session(this.drafts, () => storage, EXAMPLE, project);
    return { storage, session, project, states: [session.document.octets], at: 0, isMine: false };
  }

  freshText = () => `# ${++this.#count}\n`;

  fileOf(path) {
    const octets = this.files.get(path);
    return { octets, source: { kind: "disk", name: "robots.txt", path, digest: octets ?? "none" } };
  }

  /** A saved copy may stand for an earlier one whose lines it all has. */
  holds = ({ document: { source, octets } }, text) =>
    octets === text || (source.kind === "saved" && text.split("\n").every((line) => octets.split("\n").includes(line)));

  canGetBack(text) {
    return this.drafts.all().some((draft) => this.holds(draft, text));
  }

  leave({ session, isMine }) {
    if (isMine && session.document.octets.trim() !== "") this.left.add(session.document.octets);
  }

  /** Going on with a text in the tab that wrote it is not leaving it. */
  change(tab, act) {
    const { draft, author, document } = tab.session;
    const others = this.drafts
      .all()
      .filter((each) => each.key !== draft?.key && each.document.octets === document.octets);
    if (draft?.tab === author.tab && others.length === 0) this.left.delete(document.octets);
    act();
  }

  edit(tab, octets, kind) {
    if (octets === tab.session.document.octets) return;
    // A new edit gives up what Redo led to.
    if (tab.at < tab.states.length - 1) this.left.delete(tab.states.at(-1));
    const isLeaving = kind === "replacing" || octets === "";
    if (isLeaving) this.leave(tab);
    if (isLeaving) tab.session.edit(octets, kind);
    else this.change(tab, () => tab.session.edit(octets, kind));
    tab.states.splice(++tab.at, Number.POSITIVE_INFINITY, octets);
    tab.isMine = true;
  }

  travel(tab, by) {
    const wanted = tab.states[tab.at + by];
    expect(by < 0 ? tab.session.history.canUndo : tab.session.history.canRedo).toBe(wanted !== undefined);
    // The twin of a draft is found only when the text is stored.
    tab.session.store();
    const isFirstUndo = by < 0 && wanted !== undefined && tab.at === tab.states.length - 1;
    if (isFirstUndo) this.leave(tab);
    const act = () => (by < 0 ? tab.session.undo() : tab.session.redo());
    if (isFirstUndo) act();
    else this.change(tab, act);
    if (wanted !== undefined) tab.at += by;
    tab.isMine = tab.at > 0 && tab.session.document.octets !== tab.session.document.original;
  }

  open(tab, next, isMine) {
    this.leave(tab);
    tab.session.open(next, never);
    Object.assign(tab, { states: [(next.document ?? next).octets], at: 0, isMine });
  }
}

const ACTIONS = {
  type: (world, tab) => world.edit(tab, tab.session.document.octets + world.freshText(), "step"),
  typeOverAll: (world, tab) => world.edit(tab, world.freshText(), "replacing"),
  cutAll: (world, tab) => world.edit(tab, "", "step"),
  undo: (world, tab) => world.travel(tab, -1),
  redo: (world, tab) => world.travel(tab, 1),
  pause: (_, tab) => expect(tab.session.store()).toBe(true),
  paste: (world, tab) => world.open(tab, documentOf({ kind: "pasted" }, world.freshText()), true),
  writeForm: (world, tab) => world.open(tab, documentOf({ kind: "form" }, world.freshText()), true),
  openFile(world, tab) {
    const { source, octets } = world.fileOf(tab.project);
    if (octets !== undefined) world.open(tab, documentOf(source, octets), false);
  },
  openDraft(world, tab, pick) {
    tab.session.store();
    const all = world.drafts.all();
    if (all.length > 0) world.open(tab, all[pick % all.length], false);
  },
  deleteDraft(world, tab, pick) {
    tab.session.store();
    const all = world.drafts.all();
    const draft = all[pick % all.length];
    if (!draft || draft.key === tab.session.draft?.key) return;
    world.drafts.remove(draft);
    for (const text of world.left) if (world.holds(draft, text)) world.left.delete(text);
  },
  reload(world, tab) {
    tab.session.store();
    const next = world.newTab(tab.storage);
    if (next.project === tab.project) return Object.assign(tab, { session: next.session });
    world.leave(tab);
    Object.assign(tab, next);
    expect(next.session.draft?.project ?? next.project).toBe(next.project);
  },
  closeAndOpenTab(world, tab) {
    tab.session.store();
    world.leave(tab);
    Object.assign(tab, world.newTab());
  },
  startInOtherProject(world) {
    world.project = PROJECTS.find((path) => path !== world.project);
  },
  overwriteFile: (world, tab) => world.files.set(tab.project, `# theirs ${world.freshText()}`),
  deleteFile: (world, tab) => world.files.delete(tab.project),
  async save(world, tab, pick) {
    const { session, project } = tab;
    const { octets, source } = session.document;
    const before = world.files.get(project);
    const fails = pick % 4 === 0;
    const questions = [];
    const disk = {
      confirm: (question) => questions.push(question) && pick % 3 > 0,
      async write(written) {
        if (fails) throw new Error("read-only");
        world.files.set(project, written);
        return world.fileOf(project);
      },
    };
    const result = await save(session, world.fileOf(project), disk).catch(() => "failed");
    const isSaved = result === "saved" || result === "backed-up";
    expect(world.files.get(project)).toBe(isSaved ? octets : before);
    if (!isSaved) return;
    if (source.kind === "disk" && source.path !== project) expect(questions).toContain("other-project");
    if (before && before !== octets) world.left.add(before);
    world.leave(tab);
    tab.isMine = false;
  },
};

const steps = fc.array(
  fc.tuple(fc.constantFrom("type", "type", "save", ...Object.keys(ACTIONS)), fc.nat(1), fc.nat(11)),
  {
    maxLength: 30,
    size: "max",
  },
);

test("any text that the user made can be got back, and Save writes the editor's text or says that it did not", async () => {
  const property = fc.asyncProperty(steps, async (sequence) => {
    const world = new World();
    for (const [name, which, pick] of sequence) {
      await ACTIONS[name](world, world.tabs[which], pick);
      for (const { session, states, at } of world.tabs) expect(session.document.octets).toBe(states[at]);
      expect([...world.left].filter((text) => !world.canGetBack(text))).toEqual([]);
    }
  });
  await fc.assert(property, { seed: 9309, numRuns: 600 * Number(process.env.PROPERTY_SCALE ?? 1) });
});
