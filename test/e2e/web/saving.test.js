import { existsSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { CHROMIUM, eventually, LOCALES, useChromium } from "../../support/browser.js";
import { project } from "../../support/cli.js";
import { robots, utf16 } from "../../support/files.js";
import { site } from "../../support/site.js";
import { startWorkbench } from "../../support/workbench.js";

const OWN = robots("UA: *", "D: /a/");

describe.skipIf(!CHROMIUM)("under robotsmith web", () => {
  const open = useChromium();

  test.each(LOCALES)("Save writes the file, and refuses once it has changed on disk, in %s", async (locale) => {
    const user = await open(OWN.replaceAll("\n", "\r\n"), { locale });
    await user.type("# one\n");
    await user.editor.press("ControlOrMeta+s");
    await eventually(user.message).toContain(user.word("save.done", "robots.txt"));
    expect([user.folder.read("robots.txt"), await user.source()]).toEqual([
      `${OWN}# one\n`.replaceAll("\n", "\r\n"),
      "robots.txt",
    ]);

    const theirs = `${OWN}Disallow: /theirs/\n`;
    user.folder.write("robots.txt", theirs);
    await user.type("# two");
    await user.press("page.save");
    await eventually(user.message).toContain(user.word("save.conflict", "robots.txt"));
    expect(user.folder.read("robots.txt")).toBe(theirs);
    await user.press("save.compare");
    await user.tab("changes");
    await eventually(user.panel).toContain("/theirs/");
    await user.press("page.save");
    await eventually(() => user.folder.read("robots.txt")).toContain("# two");
  });

  test("a reload keeps the edits, and opens a changed file with the edits as a draft", async () => {
    const user = await open(OWN);
    await user.type("# mine");
    await user.reload();
    expect(await user.text()).toBe(`${OWN}# mine`);
    user.folder.write("robots.txt", "# theirs");
    await user.reload();
    expect([await user.text(), await user.message()]).toEqual([
      "# theirs",
      expect.stringContaining("has changed since you edited it here"),
    ]);
  });

  test("another text replaces the file only when that is confirmed", async () => {
    const user = await open(OWN);
    await user.pasteOverAll("# other\n");
    await eventually(user.source).toBe("Pasted text");
    await Promise.all([user.page.waitForEvent("dialog").then((dialog) => dialog.dismiss()), user.press("page.save")]);
    expect(user.folder.read("robots.txt")).toBe(OWN);
    await Promise.all([user.page.waitForEvent("dialog").then((dialog) => dialog.accept()), user.press("page.save")]);
    await eventually(user.source).toBe("robots.txt");
    expect(user.folder.read("robots.txt")).toBe("# other\n");
    // The old file is a draft, and is not passed off as what is on disk.
    await user.editor.press("ControlOrMeta+z");
    expect(await user.text()).toBe("# other\n");
    await user.page.locator("#drafts").click();
    await user.page.getByRole("listitem").filter({ hasText: "as it was on disk" }).getByRole("button").first().click();
    expect([await user.text(), await user.source()]).toEqual([OWN, "robots.txt as it was on disk"]);
    await user.press("page.back", "robots.txt");
    await eventually(user.text).toBe("# other\n");
  });

  test("Save keeps the old content, or asks", async () => {
    const user = await open(OWN);
    await user.type("# one");
    await user.reload();
    await user.press("page.save");
    await eventually(user.message).toContain("What it held before is in Drafts");
    await user.type(" two");
    await user.page.evaluate(() => {
      localStorage.clear();
      Storage.prototype.setItem = () => {
        throw new Error("full");
      };
    });
    const [question] = await Promise.all([
      user.page.waitForEvent("dialog").then((dialog) => dialog.dismiss().then(() => dialog.message())),
      user.press("page.save"),
    ]);
    expect([question, user.folder.read("robots.txt")]).toEqual([expect.stringContaining("no room"), `${OWN}# one`]);
  });

  test("a change on disk is opened when the page gets the focus, or is a problem if there are edits", async () => {
    const user = await open(OWN);
    const changeOnDisk = (text) =>
      user.page.evaluate(() => dispatchEvent(new Event("focus")), user.folder.write("robots.txt", text));
    await changeOnDisk("# theirs\n");
    await eventually(user.text).toBe("# theirs\n");
    await user.type("# mine");
    await changeOnDisk(OWN);
    await eventually(user.panel).toMatch(/^1 problem\s+The file has changed on disk/);
    expect(await user.text()).toBe("# theirs\n# mine");
  });

  test("a converted file is a problem until it is saved, and two quick saves do not conflict", async () => {
    const user = await open(utf16(OWN));
    await user.reload();
    expect([await user.source(), await user.panel()]).toEqual([
      "robots.txt (converted from UTF-16LE)",
      expect.stringMatching(/^1 problem/),
    ]);
    await user.page.evaluate(() => [1, 2].map(() => document.querySelector("#save").click()));
    await eventually(user.panel).toContain("No problems found");
    await eventually(user.message).toMatch(/^Saved to robots.txt.\s*×$/);
    expect(user.folder.read("robots.txt")).toBe(OWN);
  });

  test("a project without a file gets the form's, and never the example", async () => {
    const user = await open(undefined, { files: { "public/index.html": "" } });
    await user.press("page.save");
    await eventually(user.message).toContain("mistakes on purpose");
    expect(existsSync(user.folder.path("public/robots.txt"))).toBe(false);
    await user.tab("create");
    await user.press("create.submit");
    await eventually(user.source).toBe("From the form");
    await user.press("page.save");
    await eventually(user.message).toContain("Saved to public/robots.txt");
    expect(user.folder.read("public/robots.txt")).toContain("User-agent: *");
  });

  test.each(LOCALES)("robotsmith.yaml is followed, and its expectations are shown, in %s", async (locale) => {
    const config =
      "lint: { rules: { site-closed: off } }\nexpect: [{ agent: Googlebot, allowed: [/b], disallowed: [/a/] }]";
    const user = await open(OWN, { locale, files: { "robotsmith.yaml": config } });
    expect(await user.panel()).toMatch(
      new RegExp(`${user.word("problems.none")}\\s+${user.word("expect.count", 2, 2)}`),
    );
    await user.editor.fill("");
    await user.type("User-agent: *\nDisallow: /");
    await eventually(user.panel).toMatch(
      new RegExp(`^${user.word("problems.count", 1)}\\s+${user.word("expect.count", 1, 2)}`),
    );

    user.folder.write("robotsmith.yaml", "expcet: []");
    await user.page.evaluate(() => dispatchEvent(new Event("focus")));
    await eventually(user.panel).toContain(user.word("problems.config", "robotsmith.yaml:1"));
  });

  test("a live source shows its host, and can be fetched again", async () => {
    const server = await site({ "/robots.txt": OWN });
    const user = await open(undefined, { address: await startWorkbench(project(), server.origin) });
    expect([await user.source(), await user.button("page.save").count()]).toEqual([
      expect.stringMatching(`^127.0.0.1:${server.port}, fetched .*\\d:\\d\\d`),
      0,
    ]);
    server.routes["/robots.txt"] = [503];
    await user.press("page.refetch");
    await eventually(user.message).toMatch(/still the old one.*status 503/);
    await user.reload();
    expect(await user.panel()).toMatch(/^1 problem.*status 503/s);
    server.routes["/robots.txt"] = robots("UA: *", "D: /");
    await user.press("page.refetch");
    await eventually(user.message).toContain("now serves another file");
    await user.tab("changes");
    expect(await user.panel()).toContain("can no longer crawl any page");
    server.routes["/robots.txt"] = [404];
    await user.press("page.refetch");
    await eventually(user.source).toContain("had no robots.txt");
    await user.tab("problems");
    expect(await user.panel()).toContain("it has no robots.txt");
  });
});
