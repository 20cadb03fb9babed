import { describe, expect, test } from "vitest";
import { CHROMIUM, eventually, useChromium } from "../../support/browser.js";
import { robots } from "../../support/files.js";

describe.skipIf(!CHROMIUM)("the workbench's search engines", () => {
  const open = useChromium();
  const picker = ({ page }) => page.locator("#engines");

  test("a closed site is an error, whose button leads to the way of saying that it is meant", async () => {
    const user = await open(robots("UA: *", "D: /"));
    expect(await user.panel()).toMatch(/Error[\s\S]*The whole site is blocked for Google/);
    await user.press("engines.choose");
    await picker(user).getByLabel(user.word("engines.none")).check();
    await eventually(user.panel).not.toContain("is blocked for");
    await user.reload();
    expect(await user.panel()).toContain("is blocked for");
  });

  test("a Chinese reader adds the Chinese engines at once, and they then lead the grid", async () => {
    const user = await open(robots("UA: Bytespider", "D: /"), { locale: "zh-CN" });
    expect(await user.panel()).not.toContain("错误");
    await picker(user).locator("summary").click();
    await user.press("engines.add-chinese");
    await eventually(user.panel).toMatch(/错误[\s\S]*已禁止头条/);
    await user.tab("test");
    await eventually(user.panel).toMatch(/Baiduspider[\s\S]*Bytespider[\s\S]*Googlebot/);
  });

  test("are those of the project", async () => {
    const user = await open(robots("UA: Yandex", "D: /"), { files: { "robotsmith.yaml": "engines: [yandex]" } });
    expect(await user.panel()).toMatch(/Error[\s\S]*blocked for Yandex/);
    expect(await picker(user).locator("summary").innerText()).toBe("Search engines for this site: Yandex");
  });

  test("of the project cannot be taken away, in the picker or by the form", async () => {
    const user = await open(robots("UA: *", "D: /a"), { files: { "robotsmith.yaml": "engines: [toutiao]" } });
    await picker(user).locator("summary").click();
    expect(await picker(user).getByLabel("Toutiao").isDisabled()).toBe(true);
    expect(await picker(user).getByLabel(user.word("engines.none")).isDisabled()).toBe(true);
    await picker(user).getByLabel("Yandex").check();
    await user.tab("create");
    expect(await user.page.getByRole("tabpanel").getByLabel("Yandex", { exact: true }).isChecked()).toBe(true);
    await user.page.locator("input[value=block-all]").check();
    await user.press("create.submit");
    await eventually(user.panel).toContain("The whole site is blocked for Toutiao");
    expect(await user.text()).toContain("Disallow: /a");
  });

  test("are not shut out by a path in the form", async () => {
    const user = await open();
    await user.tab("create");
    await user.page.getByLabel(user.word("create.paths")).fill("/");
    await user.press("create.submit");
    await eventually(user.panel).toContain("The whole site is blocked for Google");
  });

  test.each([
    ["zh-CN", false],
    ["en", true],
  ])("the form in %s blocks AI training, and with it Bytespider: %s", async (locale, isBlocked) => {
    const user = await open(undefined, { locale });
    await user.tab("create");
    await user.page.locator("input[value=ai-training]").check();
    await user.press("create.submit");
    await eventually(user.source).toBe(user.word("source.form"));
    expect(String(await user.download()).includes("User-agent: Bytespider\nDisallow: /\n")).toBe(isBlocked);
  });
});
