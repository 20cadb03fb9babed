import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { CHROMIUM, eventually, LOCALES, useChromium } from "../../support/browser.js";
import { bytesOf, robots, utf16 } from "../../support/files.js";
import { englishIn } from "../../support/language.js";

const OWN = robots("UA: *", "D: /a/", "D: /b/");

describe.skipIf(!CHROMIUM)("the workbench's document", () => {
  const open = useChromium();
  const drafts = async ({ page }) => {
    await page.locator("#drafts").click();
    return page.getByRole("dialog").getByRole("listitem");
  };

  describe.each(LOCALES)("in %s", (locale) => {
    test("a text that is pasted over the example is a new document, and its own baseline", async () => {
      const user = await open(undefined, { locale });
      await user.pasteOverAll(OWN);
      await eventually(user.source).toBe(user.word("source.pasted"));
      await user.editor.press("ControlOrMeta+End");
      for (const key of ["ArrowUp", "ControlOrMeta+Shift+k"]) await user.page.keyboard.press(key);
      await user.tab("changes");
      const changes = await user.panel();
      expect([changes.includes("/b/"), changes.includes("GPTBot")]).toEqual([true, false]);

      await user.press("changes.use-current");
      await eventually(user.panel).toContain(user.word("changes.identical"));
      await user.page.setInputFiles("#baseline-file", {
        name: "live.txt",
        mimeType: "",
        buffer: Buffer.from(robots("UA: *", "D: /c/")),
      });
      await eventually(user.panel).toMatch(/live\.txt.*\/a\/.*\/c\//s);
      await user.reload();
      await user.tab("changes");
      expect(await user.panel()).toContain("live.txt");
    });

    test("only the form's button writes its file, and the answers outlive a reload", async () => {
      const user = await open(undefined, { locale });
      await user.tab("create");
      await user.page.getByLabel(/^WordPress/).check();
      await user.page.getByLabel(user.word("create.paths")).fill("/drafts/");
      await user.page.getByLabel(user.word("create.sitemap-field")).fill("sitemap.xml");
      await user.press("create.submit");
      await eventually(user.panel).toContain(user.word("create.failed"));
      await user.page.getByLabel(user.word("create.sitemap-field")).fill("https://example.com/sitemap.xml");
      await user.reload();
      await user.tab("create");
      expect([String(await user.download()), await user.message()]).toEqual([
        await user.text(),
        expect.stringContaining(user.word("download.example")),
      ]);
      await user.press("create.submit");
      await eventually(user.source).toBe(user.word("source.form"));
      expect(String(await user.download())).toMatch(/\/wp-admin\/.*\/drafts\/.*example\.com\/sitemap/s);
      await user.tab("changes");
      expect(await user.panel()).toContain(user.word("changes.no-edits"));
    });

    test.each([
      ["GBK that is valid UTF-8 too", bytesOf("User-agent: *\nDisallow: /\xCD\xBC\xC6\xAC/\n"), "gbk"],
      ["UTF-16 without a mark", utf16(robots("UA: *", "D: /图片/")).subarray(2), "utf-16le"],
    ])("%s is reopened from a preview", async (_, bytes, encoding) => {
      const user = await open(undefined, { locale });
      await user.choose(bytes);
      await eventually(user.source).toBe("a.txt");
      expect(await user.download()).toEqual(Buffer.from(bytes));
      await user.press("encoding.title");
      const option = user.page.getByRole("listitem").filter({ has: user.button(`encoding.${encoding}`) });
      expect(await option.innerText()).toContain("Disallow: /图片/");
      await user.press(`encoding.${encoding}`);
      expect(String(await user.download())).toBe(robots("UA: *", "D: /图片/"));
      await user.tab("changes");
      expect(await user.panel()).toContain("/图片/");
    });

    test("a folder, two files and a huge one each get a plain sentence", async () => {
      const user = await open(OWN, { locale });
      const drop = async (count, isFolder) => {
        const dataTransfer = await user.page.evaluateHandle(
          ([files, asFolder]) => {
            if (asFolder) File.prototype.arrayBuffer = () => Promise.reject(new DOMException("gone", "NotFoundError"));
            const transfer = new DataTransfer();
            for (let at = 0; at < files; at++) transfer.items.add(new File([], "site"));
            return transfer;
          },
          [count, isFolder],
        );
        await user.page.dispatchEvent(".cm-content", "drop", { dataTransfer });
      };
      await drop(2, false);
      await eventually(user.message).toContain(user.word("file.several"));
      await user.choose(Buffer.alloc(3e6));
      await eventually(user.message).toContain(user.word("file.too-large", "a.txt"));
      await drop(1, true);
      await eventually(user.message).toContain(user.word("file.unreadable", "site"));
      expect(await user.text()).toBe(OWN);
    });

    test("drafts can be told apart and deleted", async () => {
      const user = await open(OWN, { locale });
      for (const edit of ["# one", "# two"]) {
        await user.type(edit);
        await user.choose(OWN);
        await eventually(user.text).toBe(OWN);
      }
      const list = await drafts(user);
      expect(await list.allInnerTexts()).toEqual([
        expect.stringMatching(/^a\.txt.*# two/s),
        expect.stringMatching(/^robots\.txt.*# one/s),
      ]);
      if (locale !== "en") expect(englishIn(await user.page.getByRole("dialog").innerText())).toEqual([]);
      user.page.once("dialog", (dialog) => dialog.accept());
      await list
        .first()
        .getByRole("button", { name: user.word("draft.delete") })
        .click();
      await user.press("draft.open");
      expect(await user.text()).toBe(`${OWN}# one`);
    });
  });

  test("an edit outlives any number of written forms and opened files", async () => {
    const user = await open(OWN);
    await user.type("# mine");
    await user.tab("create");
    for (let round = 0; round < 12; round++) {
      await user.press("create.submit");
      await eventually(user.source).toBe("From the form");
    }
    for (let round = 0; round < 12; round++) {
      await user.choose(`# ${round}`);
      await eventually(user.text).toBe(`# ${round}`);
    }
    await user.reload();
    expect(await (await drafts(user)).allInnerTexts()).toEqual([
      expect.stringContaining("From the form"),
      expect.stringContaining("# mine"),
    ]);
  });

  test("the text that was pasted over can be gone back to", async () => {
    const user = await open(OWN);
    await user.type("# mine");
    await user.pasteOverAll("# other\n");
    await eventually(user.message).toContain("kept in Drafts");
    await user.press("paste.back");
    expect(await user.text()).toBe(`${OWN}# mine`);
  });

  test("an idle second tab overwrites nothing", async () => {
    const user = await open(OWN);
    await user.type("# one");
    await eventually(() => user.page.locator("#drafts").innerText()).toBe("Drafts (1)");
    const idle = await user.newTab();
    await idle.tab("test");
    await user.type(" two");
    await user.reload();
    await idle.page.goto("about:blank");
    expect(await (await user.newTab()).text()).toBe(`${OWN}# one two`);
  });

  test("with full storage, it asks before another file opens and before the page is left", async () => {
    const user = await open(OWN);
    await user.page.evaluate(() => {
      Storage.prototype.setItem = () => {
        throw new Error("full");
      };
    });
    await user.type("# mine");
    await eventually(() => user.page.locator("#unstored").innerText()).toContain("cannot keep your edits");
    const asked = [];
    user.page.on("dialog", (dialog) => asked.push(dialog.type()) && dialog.dismiss());
    await user.choose("# other");
    await eventually(() => asked.length).toBe(1);
    await user.page.close({ runBeforeUnload: true });
    await eventually(() => asked).toEqual(["confirm", "beforeunload"]);
    expect(await user.text()).toBe(`${OWN}# mine`);
  });

  test("a draft of the released page opens, with its line breaks and its URLs", async () => {
    const user = await open();
    const stored = readFileSync(new URL("../../stored/drafts-1.json", import.meta.url), "utf8");
    await user.page.evaluate((items) => Object.assign(localStorage, JSON.parse(items)), stored);
    const next = await user.newTab();
    expect(String(await next.download())).toBe("User-agent: *\r\nDisallow: /商品/\r\n");
    await next.tab("test");
    expect([await next.panel(), await (await drafts(next)).count()]).toEqual([expect.stringContaining("/商品/1"), 3]);
  });

  test("a byte order mark, mixed line breaks and a stray byte survive typing, a fix and Undo", async () => {
    const file = (key, more = "") =>
      Buffer.concat([
        Buffer.from(`\uFEFF# a\r\nUser-agent: *\n${key}: /商品/\r\n# caf`),
        Buffer.from([0xe9]),
        Buffer.from(more),
      ]);
    const user = await open(file("Disalow"));
    expect(await user.text()).toContain("/商品/");
    await user.type("!");
    await user.press("problems.fix-line", 3);
    await eventually(user.message).toContain("Done");
    expect(await user.download()).toEqual(file("Disallow", "!"));
    for (const _ of [1, 2]) await user.press("page.undo");
    expect(await user.download()).toEqual(file("Disalow"));
    await user.press("page.redo");
    expect(await user.download()).toEqual(file("Disalow", "!"));
  });

  test("bytes that are not UTF-8 are not lost to cutting or to moving a line", async () => {
    const file = Buffer.from(bytesOf("User-agent: *\r\nDisallow: /\xD6\xD0\xCE\xC4/\r\nDisallow: /a"));
    const user = await open(file);
    for (const key of [
      "ControlOrMeta+End",
      "Alt+ArrowUp",
      "ArrowUp",
      "ControlOrMeta+x",
      "ControlOrMeta+a",
      "ControlOrMeta+x",
    ])
      await user.editor.press(key);
    expect([await user.message(), await user.download()]).toEqual([expect.stringContaining("would change them"), file]);
  });

  test("no fix pushes a CRLF file past the size limit", async () => {
    // With LF, the copied rules would just fit.
    const shared = Array.from({ length: 4300 }, (_, at) => `D: /private-${at}/`);
    const padding = Array(27_000).fill("# padding");
    const file = robots(
      "UA: *",
      ...shared,
      "",
      "UA: Googlebot",
      "D: /g/",
      ...padding,
      "UA: LastBot",
      "D: /",
    ).replaceAll("\n", "\r\n");
    const user = await open(file);
    expect(await user.panel()).toContain("Googlebot has its own group");
    expect(await user.page.getByRole("button", { name: /^Fix line/ }).count()).toBe(0);
    expect(String(await user.download())).toBe(file);
  });

  test("UTF-16 with its mark is converted, and says so", async () => {
    const user = await open();
    await user.choose(utf16("Disallow: /кот"));
    await eventually(user.text).toBe("Disallow: /кот");
    expect(await user.message()).toContain("UTF-16LE, which crawlers misread");
  });

  test("a dropped file opens in place of the text, and can be copied", async () => {
    const user = await open();
    const dataTransfer = await user.page.evaluateHandle(() => {
      const transfer = new DataTransfer();
      transfer.items.add(new File(["Disallow: /dropped"], "robots.txt"));
      return transfer;
    });
    await user.page.dispatchEvent(".cm-content", "drop", { dataTransfer });
    await eventually(user.text).toBe("Disallow: /dropped");
    await user.press("page.copy");
    await eventually(user.clipboard).toBe("Disallow: /dropped");
  });

  test("a link keeps the bytes, stays text, and is not said to work for others", async () => {
    const file = robots("UA: <img src=x onerror=alert(1)>", "D: <b>кот</b>");
    const sender = await open(file.replaceAll("\n", "\r\n"));
    await sender.press("page.share");
    await eventually(sender.message).toContain("only on this computer");
    const link = await sender.clipboard();

    const receiver = await open(undefined, { address: link });
    expect(await receiver.download()).toEqual(await sender.download());
    expect(await receiver.panel()).toContain("<b>");
    expect(await receiver.page.locator("main img[src=x], main b").count()).toBe(0);
    await receiver.page.goto(link.slice(0, -10));
    await eventually(receiver.message).toContain("damaged");
    expect(await receiver.text()).toBe(file);
  });
});
