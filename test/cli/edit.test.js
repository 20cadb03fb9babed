import { describe, expect, test } from "vitest";
import { fix, lint } from "../../src/frontends/library/lint.ts";
import { format } from "../../src/write/format/format.ts";
import { project } from "../support/cli.js";
import { fileOf, robots } from "../support/files.js";
import { CLOUDFLARE, YOAST } from "../support/managed.js";

const START = robots("UA: *", "D: /admin/");

test("shows the patch and its effect, writes only when asked, and then has nothing to do", async () => {
  const site = project({ "public/robots.txt": START });
  const command = "edit --block ai-training --unblock ChatGPT-User";
  const preview = await site.run(`${command} --dry-run`);
  expect(preview).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/can no longer crawl any page.*\+User-agent: GPTBot/s),
  });
  expect(preview.stderr).toContain("Toutiao");
  expect([(await site.run(`${command} --check`)).status, site.read("public/robots.txt")]).toEqual([1, START]);
  await site.run(command);
  expect(await site.run(`${command} --check`)).toMatchObject({ status: 0, stdout: "" });
});

test("--check fails once the project knows a crawler that the marked block lacks", async () => {
  const site = project({ "robots.txt": START });
  expect(await site.run("edit --check")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("no marked block"),
  });
  await site.run("edit --block ai-training");
  site.write("robotsmith.yaml", "directory: { crawlers: [{ name: NewBot, purposes: [ai-training] }] }");
  const statuses = [];
  for (const command of ["edit --check", "edit", "edit --check"]) statuses.push((await site.run(command)).status);
  expect([statuses, site.read("robots.txt").includes("User-agent: NewBot\n")]).toEqual([[1, 0, 0], true]);
});

test("filters standard input, and names the crawlers that follow", async () => {
  expect(await project().run("edit - --disallow /a/ --agent Googlebot", START)).toMatchObject({
    stdout: START + fileOf("|#copied|UA: Googlebot|D: /admin/|D: /a/"),
    stderr: expect.stringMatching(/also applies to .*Googlebot-Image/),
  });
});

test("JSON is the diff, and a refusal writes nothing", async () => {
  const site = project({ "robots.txt": CLOUDFLARE });
  const { changes } = JSON.parse((await site.run("edit --block CCBot --dry-run --format json")).stdout);
  expect(changes).toMatchObject([{ agents: ["CCBot"], scope: "site" }]);
  expect([(await site.run("edit --block CCBot --unblock GPTBot")).status, site.read("robots.txt")]).toEqual([
    2,
    CLOUDFLARE,
  ]);
});

describe("behind Cloudflare", () => {
  const conflicts = (own) =>
    lint(CLOUDFLARE + own)
      .filter(({ severity }) => severity !== "info")
      .map(({ rule, line }) => `${rule} ${line}`);

  test("lint names the block that cancels the owner's line", () => {
    expect(conflicts(robots("UA: *", "D: /"))).toEqual(["managed-conflict 12"]);
    expect(conflicts(robots("UA: GPTBot", "D:"))).toContain("managed-conflict 11");
    expect(conflicts(robots("UA: *", "A: /", "", "UA: Bingbot", "D: /"))).toEqual(["site-closed 15"]);
    expect(conflicts(START)).toEqual([]);
  });

  test("diff sets the block apart, and can leave it out unless it cancels a line", async () => {
    const staging = robots("UA: *", "D: /");
    const site = project({
      "a.txt": START,
      "served.txt": CLOUDFLARE + START,
      "b.txt": staging,
      "open.txt": CLOUDFLARE + staging,
    });
    expect(await site.run("diff a.txt served.txt")).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(/equivalent.*Cloudflare.*GPTBot can no longer/s),
    });
    expect((await site.run("diff a.txt served.txt --ignore-managed")).status).toBe(0);
    expect((await site.run("diff b.txt served.txt --ignore-managed")).status).toBe(1);
    expect(await site.run("diff b.txt open.txt --ignore-managed")).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("managed-conflict"),
    });
  });
});

test("neither a fix nor fmt edits a managed block, and the finding says where it is changed", () => {
  const inside = YOAST.replace("Disallow:", "disallow:admin/");
  expect(format(fix(inside + robots("UA: Bingbot", "disallow:b/"), { unsafe: true }))).toBe(
    inside + robots("UA: Bingbot", "D: /b/"),
  );
  expect(lint(inside)[0].help).toContain("Yoast SEO > Settings");
});

test("Yoast's block conflicts with a ban, and an exception to Cloudflare's ban is no conflict", () => {
  const conflicts = (text) => lint(text).filter(({ rule }) => rule === "managed-conflict").length;
  expect(conflicts(robots("UA: *", "D: /", "") + YOAST)).toBe(1);
  expect(conflicts(CLOUDFLARE + robots("UA: GPTBot", "A: /blog/"))).toBe(0);
});

test.each([
  ["--block ai-training", /usage signal still permits AI training \(line 2\)/],
  ["--block ai-training --unblock ai-search", /Still blocked.*QwenBot/],
  ["--block Unheard-Of", /not a known crawler/],
  ["--block GPTBot CCBot", /no file CCBot.*repeat the option/],
])("edit %s says what is not as one would expect", async (options, said) => {
  const { run } = project({ "robots.txt": robots("UA: *", "Content-Signal: ai-train=yes", "D: /a/") });
  expect((await run(`edit ${options}`)).stderr).toMatch(said);
});

test.each([
  ["UA: *|D: /a/||UA: GPTBot|A: /", "--block ai-training", /^This overrules your own Allow for GPTBot \(line 5\)/],
  ["UA: *|D: /a/||UA: GPTBot|D: /", "--unblock ai-training", /^This lifts your own ban on GPTBot \(line 5\)/],
  ["UA: *|D: /api/", "--allow /*.js", /can now crawl \/api\/\*\.js\n/],
  ["UA: *|D: /a/", "--disallow /admin", /^Googlebot.* can no longer crawl \/admin\n\n---/],
  [
    "UA: *|D: /a/|D: /*.sql$",
    "--allow /a/docs/ --disallow /b/",
    /^.* can now crawl \/a\/docs\/\n.* can no longer crawl \/b\/\n\n---/,
  ],
])("in %s, edit %s leads with what matters", async (lines, options, said) => {
  expect((await project({ "robots.txt": fileOf(lines) }).run(`edit ${options}`)).stdout).toMatch(said);
});

test("--unblock says that the rules for * still block the crawler, and how to let it in", async () => {
  const site = project({ "robots.txt": fileOf("UA: *|D: /||UA: Googlebot|UA: Bingbot|D:") });
  expect(await site.run("edit --unblock GPTBot")).toMatchObject({
    status: 0,
    stderr: expect.stringContaining("--allow / --agent GPTBot"),
  });
  await site.run("edit --allow / --agent GPTBot");
  expect((await site.run("check robots.txt /a --agent GPTBot")).stdout).toContain("allowed");
});

test("a fix names every opening, however many there are, and a diff counts a section as one area", async () => {
  const folders = Array.from({ length: 30 }, (_, at) => `/open${at}/`);
  const site = project({
    "robots.txt": robots("UA: *", "D: /o", ...folders.map((folder) => `A: ${folder.slice(1)}`)),
    "a.txt": START,
    "b.txt": START + robots("D: /cart/", "D: /cart$", "D: /cart?"),
  });
  const { stdout } = await site.run("lint --fix --unsafe");
  expect(folders.filter((folder) => !stdout.includes(folder))).toEqual([]);
  expect((await site.run("diff a.txt b.txt")).stdout).toContain("1 area blocked");
});

test("neither an edit nor a fix is written if it breaks an expectation", async () => {
  const file = fileOf("UA: *|D: forum/");
  const site = project({
    "robots.txt": file,
    "robotsmith.yaml": "expect: [{ agent: Googlebot, allowed: [/forum/1] }]",
  });
  expect(await site.run("edit --disallow /forum")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("expectation"),
  });
  await site.run("lint --fix --unsafe");
  expect(site.read("robots.txt")).toBe(file);
});
