// Each way in which Save can fail, and each way in which text could be lost.
import { existsSync, mkdirSync, rmSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { CHROMIUM, eventually, useChromium } from "../../support/browser.js";
import { project } from "../../support/cli.js";
import { robots } from "../../support/files.js";
import { runWorkbench } from "../../support/workbench.js";

const OWN = robots("UA: *", "D: /a/");

describe.skipIf(!CHROMIUM)("the workbench", () => {
  const open = useChromium();
  const openOn = async (folder) => {
    const server = await runWorkbench(folder);
    return { ...(await open(undefined, { address: server.address })), server, folder };
  };
  const draftsOf = async ({ page }) => {
    await page.locator("#drafts").click();
    const texts = await page.getByRole("dialog").getByRole("listitem").allInnerTexts();
    await page.keyboard.press("Escape");
    return texts.join("\n---\n");
  };
  const regainFocus = ({ page }) => page.evaluate(() => dispatchEvent(new Event("focus")));

  describe("says that Save failed, in place of an earlier Saved, when", () => {
    const restartIn =
      (other) =>
      async ({ server, folder }) => {
        await server.stop();
        await runWorkbench(other?.() ?? folder, [], server.port);
      };
    test.each([
      ["the command was stopped", ({ server }) => server.stop(), "no longer running"],
      ["the command was restarted", restartIn(), "was restarted"],
      [
        "the command was restarted in another project",
        restartIn(() => project({ "robots.txt": OWN })),
        "another project",
      ],
      ["the file has become a template", ({ folder }) => folder.write("robots.txt", "{% if a %}\n"), "changed on disk"],
      ["the file has become too large", ({ folder }) => folder.write("robots.txt", "#".repeat(600_000)), "500 KiB"],
      [
        "the file has become a folder",
        ({ folder }) => {
          rmSync(folder.path("robots.txt"));
          mkdirSync(folder.path("robots.txt"));
        },
        "robots.txt: it is a folder",
      ],
      // Tests may run as root, who can write a read-only file, so this is the answer that the command gives for one.
      [
        "the file cannot be written",
        ({ page }) =>
          page.route("**/source.txt", (route) =>
            route.fulfill({ status: 422, json: { en: "cannot write robots.txt: permission denied" } }),
          ),
        "permission denied",
      ],
    ])("%s", async (_, sabotage, cause) => {
      const user = await openOn(project({ "robots.txt": OWN }));
      await user.type("# mine");
      await user.press("page.save");
      await eventually(user.message).toContain("Saved to");
      await sabotage(user);
      await user.press("page.save");
      await eventually(user.message).toMatch(new RegExp(`^Not saved:.*${cause}`));
      expect(await user.text()).toBe(`${OWN}# mine`);
    });

    test("the file is a template", async () => {
      const user = await open("User-agent: *\n{% if a %}\n");
      await user.type("# mine");
      await user.press("page.save");
      await eventually(user.message).toMatch(/^Not saved:.*template/);
    });

    test("the text is too large", async () => {
      const user = await open(OWN);
      await user.choose(`${OWN}${"# padding\n".repeat(190_000)}`);
      await eventually(user.source).toBe("a.txt");
      user.page.on("dialog", (dialog) => dialog.accept());
      await user.press("page.save");
      await eventually(user.message).toMatch(/^Not saved:.*500 KiB/);
      expect(user.folder.read("robots.txt")).toBe(OWN);
    });
  });

  test("keeps two drafts when a second tab changes the first one's", async () => {
    const first = await open(OWN);
    await first.type("# first");
    await eventually(() => first.page.locator("#drafts").innerText()).toBe("Drafts (1)");
    const second = await first.newTab();
    await second.editor.press("ControlOrMeta+End");
    await second.editor.press("Shift+Home");
    await second.page.keyboard.type("# second");
    await eventually(() => second.page.locator("#drafts").innerText()).toBe("Drafts (2)");
    await first.reload();
    expect([await first.text(), await draftsOf(first)]).toEqual([
      `${OWN}# first`,
      expect.stringMatching(/# second.*# first/s),
    ]);
  });

  test("keeps Undo within one document, and over a change of language", async () => {
    const user = await open(OWN);
    const pasted = robots("UA: *", "Disalow: /b/");
    await user.pasteOverAll(pasted);
    await eventually(user.source).toBe("Pasted text");
    await user.page.keyboard.type("#");
    expect(await user.text()).toBe(`${pasted}#`);
    await user.press("problems.fix-line", 2);
    await eventually(user.message).toContain("Done");
    await user.type(" mine");
    const edited = await user.text();
    await Promise.all([user.page.waitForEvent("load"), user.page.selectOption("#language", "zh-CN")]);
    await eventually(user.text).toBe(edited);
    for (let count = 0; count < 9; count++) await user.editor.press("ControlOrMeta+z");
    expect(await user.text()).toBe(pasted);
    for (let count = 0; count < 9; count++) await user.editor.press("ControlOrMeta+Shift+z");
    expect(await user.text()).toBe(edited);

    await user.page.locator("#share").click();
    await eventually(user.clipboard).toContain("#text=");
    expect(await user.clipboard()).not.toContain("lang=");
  });

  test("stays open if the language is changed while the command is stopped", async () => {
    const user = await openOn(project({ "robots.txt": OWN }));
    await user.type("# mine");
    await user.server.stop();
    await user.page.selectOption("#language", "zh-CN");
    await eventually(user.message).toContain("The language was not changed");
    expect([await user.text(), await user.page.inputValue("#language")]).toEqual([`${OWN}# mine`, "en"]);
  });

  test("stays on the same document when all of it is cut and pasted back", async () => {
    const crlf = OWN.replaceAll("\n", "\r\n");
    const user = await openOn(project({ "robots.txt": crlf }));
    await user.type("# mine");
    for (const key of ["a", "x", "v"]) await user.editor.press(`ControlOrMeta+${key}`);
    await eventually(user.text).toContain("# mine");
    await user.press("page.save");
    await eventually(() => user.folder.read("robots.txt")).toBe(`${crlf}# mine`);
  });

  test("sends the editor's text after the form was touched, and keeps each file that the form wrote", async () => {
    const user = await open(OWN);
    await user.tab("create");
    for (const path of ["/one/", "/two/"]) {
      await user.page.getByLabel(user.word("create.paths")).fill(path);
      await user.press("create.submit");
      await eventually(user.text).toContain(path);
    }
    await user.page.getByLabel(user.word("create.paths")).fill("/three/");
    await user.choose("# opened later\n");
    await eventually(user.source).toBe("a.txt");
    user.page.on("dialog", (dialog) => dialog.accept());
    await user.editor.press("ControlOrMeta+s");
    await eventually(() => user.folder.read("robots.txt")).toBe("# opened later\n");
    expect(await draftsOf(user)).toMatch(/\/two\/.*\/one\//s);
  });

  test("does not take one project's draft for another's file", async () => {
    const user = await openOn(project({ "robots.txt": OWN }));
    await user.type("# of A");
    await eventually(() => user.page.locator("#drafts").innerText()).toBe("Drafts (1)");
    await user.server.stop();
    const other = project();
    await runWorkbench(other, [], user.server.port);
    await user.reload();
    expect([await user.source(), await (await user.newTab()).source()]).toEqual(["An example", "An example"]);

    expect(await draftsOf(user)).toContain("From another project");
    await user.page.locator("#drafts").click();
    await user.press("draft.open");
    expect(await user.source()).toContain(user.folder.path("robots.txt"));
    const [question] = await Promise.all([
      user.page.waitForEvent("dialog").then((dialog) => dialog.dismiss().then(() => dialog.message())),
      user.press("page.save"),
    ]);
    expect([question, existsSync(other.path("robots.txt"))]).toEqual([
      expect.stringContaining("another project"),
      false,
    ]);
  });

  test.each([["ControlOrMeta+x"], ["x"]])(
    "keeps a text that is all replaced by %s, also over a reload",
    async (key) => {
      const user = await open(OWN);
      await user.type("# mine");
      for (const each of ["ControlOrMeta+a", key]) await user.editor.press(each);
      await user.reload();
      expect(await draftsOf(user)).toContain("# mine");
      await user.press("page.undo");
      expect(await user.text()).toBe(`${OWN}# mine`);
    },
  );

  test("keeps the version that was saved last when another program overwrites the file", async () => {
    const user = await open("# start\n");
    for (const text of ["# one", " two"]) {
      await user.type(text);
      await user.press("page.save");
      await eventually(user.message).toContain("Saved to");
    }
    user.folder.write("robots.txt", "# theirs\n");
    await regainFocus(user);
    await eventually(user.text).toBe("# theirs\n");
    expect((await draftsOf(user)).split("\n---\n")).toEqual([
      expect.stringMatching(/^robots.txt as you saved it.*# one two/s),
      expect.stringMatching(/^robots.txt as it was on disk/),
    ]);
  });

  test("calls a deleted file deleted, and saves it again", async () => {
    const user = await open(OWN);
    rmSync(user.folder.path("robots.txt"));
    await regainFocus(user);
    await eventually(user.source).toBe("robots.txt (deleted on disk)");
    await user.press("page.save");
    await eventually(user.message).toContain("Saved to");
    expect(user.folder.read("robots.txt")).toBe(OWN);
  });
});
