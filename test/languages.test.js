import { describe, expect, test } from "vitest";
import { lint } from "../src/frontends/library/lint.ts";
import { table } from "../src/frontends/report/document.ts";
import { displayWidth, wrap } from "../src/frontends/report/terminal.ts";
import { renderText } from "../src/frontends/report/text.ts";
import { CATALOGUES } from "../src/messages/catalogues.ts";
import { page } from "../src/messages/zh-CN/page.ts";
import { rules } from "../src/messages/zh-CN/rules.ts";
import { RULES } from "../src/write/lint/rules/index.ts";
import { project } from "./support/cli.js";
import { bytesOf, robots } from "./support/files.js";
import { englishIn } from "./support/language.js";
import { site } from "./support/site.js";

const CHINESE = { LC_ALL: "", LANG: "zh_CN.UTF-8" };
const HAN = /\p{Script=Han}/u;

test("the check for English finds a sentence, and passes names and code", () => {
  expect(englishIn("错误：the file is missing")).toEqual(["the file is missing"]);
  expect(englishIn("Googlebot 可以抓取 /a，请写 `Disallow: /a b`，或用 --fix --unsafe")).toEqual([]);
});

test("no message of the Chinese catalogues is English, with any of its arguments", () => {
  const SAMPLES = ["值", ["值", "值", "值"], 1, 2000, 0];
  const textsOf = (entry) =>
    typeof entry === "string"
      ? [entry]
      : SAMPLES.flatMap((sample) => {
          try {
            return String(entry(...Array(entry.length).fill(sample)));
          } catch {
            return [];
          }
        });
  const reference = Object.values(rules).flatMap((rule) => Object.values(rule.reference));
  for (const entry of [...Object.values(CATALOGUES["zh-CN"]), ...Object.values(page), ...reference]) {
    expect(textsOf(entry)).not.toEqual([]);
    expect(
      textsOf(entry)
        .flatMap(englishIn)
        .filter((word) => word !== "NaN"),
    ).toEqual([]);
  }
});

test.each(RULES)(
  "$name speaks Chinese, and finds the same",
  ({ name, example: { bad, octets, fileName, encoding } }) => {
    const [english, chinese] = ["en", "zh-CN"].map((lang) =>
      lint(octets ? bytesOf(octets) : bad, { portable: true, fileName, encoding, lang }),
    );
    const facts = ({ rule, line, severity, suggestion, example }) => ({ rule, line, severity, suggestion, example });
    expect(chinese.map(facts)).toEqual(english.map(facts));
    const { message, help, effect, related, choices = [] } = chinese.find(({ rule }) => rule === name);
    for (const text of [message, help, effect, related?.message, ...choices.map(({ title }) => title)].filter(Boolean))
      expect([text, HAN.test(text), englishIn(text)]).toEqual([text, true, []]);
  },
);

test("lint refuses a language that it does not have", () => {
  expect(() => lint("", { lang: "fr" })).toThrow("en, zh-CN");
});

describe("the command line", () => {
  const FILES = {
    "robots.txt": robots(
      "UA: *",
      "D: /admin",
      "D: /*.js$",
      "D: cart/",
      "Crawl-delay: 5",
      "",
      "UA: Googlebot",
      "D: /产品/",
    ),
    "old.txt": robots("UA: *", "D: /", "A: /", "Sitemap: https://example.com/a.xml"),
    "messy.txt": "user-agent:*\ndisallow:/a",
    "page.txt": "<!doctype html>",
    "robots.ts": "export default {}",
    "policy.yaml": "policy: { block: [ai-training], disallow: [/admin], crawlDelay: 3 }\noutput: built.txt",
    "expect.yaml": "expect: [{ agent: Googlebot, allowed: [/产品/a], disallowed: [/admin] }]",
    "syntax.yaml": "policy:\n\tblock: [a",
    "schema.yaml": "policy: { crawlDelay: -1 }",
    "copies/2026-01-01.txt": robots("UA: *", "D: /a", "Sitemap: https://example.com/a.xml"),
    "copies/2026-02-01.txt": robots("UA: *", "D: /"),
    "copies/2026-03-01.txt": "<!doctype html>",
    "urls.csv": "标题\n/a\n/b\n/c\n/d\n/e\nhttps://other.example/f\n/a.pdf 200\n",
    "access.log": `203.0.113.1 - - [10/Oct/2026:13:55:36 +0000] "GET /admin HTTP/1.1" 403 1 "-" "AhrefsBot/7.0"\n?\n203.0.113.1 - - [10/Oct/2026:13:55:36 +0000] "GET /admin HTTP/1.1" 200 1 "-" "-"\n`,
    "dist/robots.txt": robots(
      "UA: *",
      "D: /产品",
      "D: /*.css",
      "Sitemap: https://example.com/map.xml",
      "Sitemap: https://example.com/no.xml",
    ),
    "dist/index.html": '<link rel="stylesheet" href="/a.css"><a href="/产品/1">',
    "dist/map.xml": "<urlset><url><loc>https://example.com/产品/1</loc></url><url><loc>/b</loc></url></urlset>",
  };
  const COMMANDS =
    "lint check explain diff edit fmt test init build import crawlers audit watch history logs web lsp".split(" ");
  const withoutMarkup = (text) => text.replace(/<style>.*?<\/style>|<svg.*?<\/svg>|<code>.*?<\/code>/gs, "");
  /** The lines that a patch or a finding quotes from a file are the file's own. */
  const withoutQuotedLines = (text) =>
    text.replace(/^[-+ ](?:#|policy| +[a-z]+:).*|^ *\d+ [|+] .*|^::.*?::|^ {2}(?:set \$|if \().*/gm, "");

  test.each([
    "--help",
    ...COMMANDS.map((command) => `${command} --help`),
    ...["lint --portable", "lint old.txt page.txt none.txt", "lint --fix --unsafe --portable", "lint --format github"],
    ...["lint --dry-run", "lint robots.ts --fix", "lint --encoding x", "lint --unsafe", "lint dist/map.xml/a"],
    ...[
      "check /admin /产品/a",
      "check old.txt --urls urls.csv",
      "check . /a --agent Googelbot,Bytespider,AdsBot-Google",
    ],
    ...[
      "explain --all",
      "diff old.txt robots.txt",
      "diff robots.txt old.txt --format markdown",
      "diff old.txt old.txt",
    ],
    ...["fmt messy.txt --check", "fmt messy.txt", "fmt page.txt", "test", "test --config expect.yaml"],
    ...["init", "init --force", "init --force --preset shop --portable", "import", "import robots.ts"],
    ...["build", "build --config policy.yaml --portable", "build --config policy.yaml --check"],
    ...[
      "edit old.txt --block Googlebot --allow /a/",
      "edit page.txt --block GPTBot",
      "edit --disallow /后台、内部",
      "edit",
    ],
    ...["build --config syntax.yaml", "build --config schema.yaml"],
    ...["crawlers 百度", "crawlers Googlebot-News", "crawlers anthropic-ai", "crawlers nobody"],
    ...["audit dist", "audit dist --format html", "audit none", "logs access.log", "logs access.log --format html"],
    ...["logs messy.txt", "logs access.log --since x", "web --port x"],
    ...["lnit", "lint --stirct", "diff a", "lint --config", "lint --format x", "explain a b", "lint --lang fr"],
    "logs a --rules nginx --format json",
    ...[
      "history copies",
      "history copies --url /a --format html",
      "history copies --url /b",
      "history old.txt",
      "watch",
    ],
    ...["diff old.txt robots.txt --urls urls.csv", "lint old.txt none.txt --format html"],
  ])("%s", async (command) => {
    const { stdout, stderr } = await project(FILES, CHINESE).run(command);
    expect(stdout + stderr).toMatch(HAN);
    expect(englishIn(withoutQuotedLines(withoutMarkup(stdout + stderr)))).toEqual([]);
  });

  test.each([403, 404, 503])("a site that answers %i", async (status) => {
    const { origin, close } = await site({ "*": [status] });
    const run = async (command) => Object.values(await project({}, CHINESE).run([command, origin])).join();
    const outputs = [await run("lint"), await run("audit")];
    close();
    outputs.push(await run("lint"), await run("audit"));
    expect(outputs.map((output) => [HAN.test(output), englishIn(output)])).toEqual(Array(4).fill([true, []]));
  });

  test.each([
    "lint --format json",
    "lint --format sarif",
    "check /admin --format csv",
    "audit dist --format json",
    "audit dist --format csv",
    "logs access.log --format json",
    "logs access.log --rules nginx",
    "crawlers Googlebot --format json",
    "build --config policy.yaml --format json",
    "build --config policy.yaml --out -",
    "import --out -",
  ])("%s prints the same in every language", async (command) => {
    const [english, chinese] = [await project(FILES).run(command), await project(FILES, CHINESE).run(command)];
    expect(english.stdout).not.toBe("");
    expect([chinese.status, chinese.stdout]).toEqual([english.status, english.stdout]);
  });

  test.each([
    [{ LC_ALL: "zh_CN.GBK", LANG: "en_US" }, "lint -", "没有发现问题"],
    [{ LC_ALL: "", LC_MESSAGES: "en_US", LANG: "zh_CN" }, "lint -", "No problems found"],
    [{ LC_ALL: "fr_FR" }, "lint -", "No problems found"],
    [CHINESE, "lint - --lang en", "No problems found"],
    [{}, "--lang=zh lint -", "没有发现问题"],
  ])("with %j, %s says %s", async (env, command, text) => {
    expect((await project({}, env).run(command, robots("UA: *", "D: /a"))).stdout).toContain(text);
  });

  test.each(["check . /%E4%BA%A7%E5%93%81/a", "audit dist", "audit dist --format html", "explain", "diff old.txt ."])(
    "%s shows a Chinese URL as text",
    async (command) => {
      const { stdout } = await project(FILES).run(command);
      expect([stdout.includes("/产品"), stdout.includes("%E4%BA%A7")]).toEqual([true, false]);
    },
  );

  test("lists take Chinese commas, and a company its Chinese name", async () => {
    const folder = project();
    await folder.run(["init", "--disallow", "/a/，/b/、/c/", "--block", "GPTBot、CCBot"]);
    expect(folder.read("robots.txt").match(/^Disallow: \/\w\/$|^User-agent: \w+Bot$/gm)).toHaveLength(5);
    const { stdout } = await folder.run(["check", "/a/，/d", "--agent", "GPTBot，Bingbot", "--format", "json"]);
    expect(JSON.parse(stdout).results.map(({ allowed }) => allowed)).toEqual([false, false, false, true]);
    expect((await folder.run("crawlers 百度")).stdout).toContain("Baiduspider");
    expect(lint(robots("UA: *", "# robotsmith-ignore redundant-rule，secret-path", "D: /.env"))).toEqual([]);
  });
});

test("no space is put into a quoted value", () => {
  const { "value.no-slash": noSlash, "count.error": errors, list } = CATALOGUES["zh-CN"];
  expect(noSlash("后台")).toContain("“/后台”");
  expect(list([errors(1), "Bingbot"])).toBe("1 个错误和 Bingbot");
});

test("audit says that it could not read the URLs of a GBK page that declares no encoding", async () => {
  const folder = project({
    "robots.txt": robots("UA: *", "D: /模板/"),
    "index.html": bytesOf('<script src="/\xC4\xA3\xB0\xE5/a.js">'),
  });
  const { stdout } = await folder.run("audit . --origin https://example.com");
  expect([stdout.includes("Declare the right charset"), stdout.includes("No problems found")]).toEqual([true, false]);
});

test("tables and wrapped text go by display width", () => {
  const blocks = table([{ cells: ["名称", "x"] }, { cells: ["abc", "y"] }]);
  expect(renderText({ blocks })).toBe("名称  x\nabc   y\n");
  const text = "搜索引擎会忽略 robots.txt 里的规则，因此可以抓取整个网站。";
  const rows = wrap(text, 14);
  expect(rows.join("").replaceAll(" ", "")).toBe(text.replaceAll(" ", ""));
  expect(rows.filter((row) => displayWidth(row) > 14 || /^[，。]/.test(row))).toEqual([]);
});
