import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { fix, lint } from "../../src/frontends/library/lint.ts";
import { parse } from "../../src/parser/entries/root.ts";
import { format } from "../../src/write/format/format.ts";
import { AGENTS, allPaths, holds, untidyFile } from "../support/arbitraries.js";
import { bytesOf, DIALECT_NAMES, fileOf, MAJOR_DIALECT_NAMES, robots } from "../support/files.js";

const PATHS = allPaths(3);
const verdicts = (file, dialect) => {
  const parsed = parse(file, { dialect });
  return AGENTS.flatMap((agent) => PATHS.map((path) => parsed.isAllowed(path, agent)));
};
const commentCount = (file) => file.match(/# (?:note|why)/g)?.length ?? 0;

test.each([
  ["a safe fix", (file) => fix(file)],
  ["a safe portable fix", (file) => fix(file, { portable: true })],
  ["formatting", format],
])("%s keeps major verdicts and comments, moves the rest only toward the standard, and settles", (_, rewrite) => {
  holds(
    fc.property(untidyFile, (file) => {
      const after = rewrite(file);
      const standard = verdicts(file, "rfc9309");
      for (const dialect of DIALECT_NAMES) {
        const [was, is] = [verdicts(file, dialect), verdicts(after, dialect)];
        const mayMove = !MAJOR_DIALECT_NAMES.includes(dialect);
        expect(
          is.findIndex((verdict, at) => verdict !== was[at] && !(mayMove && verdict === standard[at])),
          dialect,
        ).toBe(-1);
      }
      expect(commentCount(after)).toBe(commentCount(file));
      expect(rewrite(after)).toBe(after);
    }),
    200,
  );
});

test.each([false, true])("unsafe fixes settle and keep comments (portable: %s)", (portable) => {
  holds(
    fc.property(untidyFile, (file) => {
      const after = fix(file, { unsafe: true, portable });
      expect(commentCount(after)).toBe(commentCount(file));
      expect(fix(after, { unsafe: true, portable })).toBe(after);
      expect(lint(after, { portable }).filter(({ suggestion, severity }) => suggestion && severity !== "info")).toEqual(
        [],
      );
    }),
    300,
  );
});

describe("repeating the shared bans", () => {
  const mended = (...own) =>
    fix(robots("UA: *", "D: /admin/", "A: /admin/help", "UA: Googlebot", ...own), { unsafe: true }).split(
      "Googlebot\n",
    )[1];

  test("goes above a blanket Allow, with the exceptions", () => {
    expect(mended("A: /")).toBe(fileOf("#copied|A: /admin/help|D: /admin/|A: /"));
  });
  test("never reopens what the group closes", () => {
    expect(mended("D: /*help")).toBe(fileOf("D: /*help|#copied|D: /admin/"));
  });
  const afterCopy = (shared, own) => fix(robots("UA: *", ...shared, "", "UA: Googlebot", ...own), { unsafe: true });
  const afterChoice = (shared, own) => {
    const file = robots("UA: *", ...shared, "", "UA: Googlebot", ...own);
    const [{ line, remove, add }] = lint(file).find(({ rule }) => rule === "shared-rules-lost").choices;
    return file
      .split("\n")
      .toSpliced(line - 1, remove.length, ...add)
      .join("\n");
  };
  const allowed = (file, paths) =>
    paths.filter((path) => parse(file, { dialect: "google" }).isAllowed(path, "Googlebot"));

  test("takes a ban's exception along, and keeps the group's own ban in force behind it", () => {
    const after = afterChoice(["D: /*?", "A: /*.css", "A: /*.js"], ["D: /tmp/"]);
    expect(allowed(after, ["/a.css?v=1", "/a?b", "/tmp/a", "/tmp/a.css", "/tmp/a.css?v=1"])).toEqual(["/a.css?v=1"]);
  });
  test("adds the exception that keeps scripts open to a search engine", () => {
    const after = afterChoice(["D: /*?", "A: /*.css"], ["D: /tmp/"]);
    const paths = ["/a.css?v=1", "/a.js?v=1", "/a?b", "/tmp/a.css", "/tmp/a.js?v=1"];
    expect(allowed(after, paths)).toEqual(["/a.css?v=1", "/a.js?v=1"]);
  });
  test("leaves a search engine its stylesheets and scripts", () => {
    const after = afterCopy(["D: /*.css$", "D: /js/", "D: /admin/"], ["A: /"]);
    expect(allowed(after, ["/a.css", "/js/a.js", "/admin/"])).toEqual(["/a.css", "/js/a.js"]);
  });
  test("keeps the group's own Allow for a type of file in force", () => {
    const after = afterCopy(["D: /modules/", "D: /private/"], ["A: /*.css", "A: /*.jpg$"]);
    const paths = ["/modules/a/style.css", "/private/a.jpg", "/modules/a", "/private/a.jpg.html"];
    expect(allowed(after, paths)).toEqual(paths.slice(0, 2));
  });
  test("copies no misspelt key", () => {
    const findings = lint(robots("UA: *", "Disalow: /a", "", "UA: Googlebot", "D: /b"));
    expect(findings.find(({ rule }) => rule === "shared-rules-lost").suggestion.add.at(-1)).toBe("Disallow: /a");
  });
  test.each(["/*?*", "*?", "/*.php", "/*tid=", "/*/thread-", "/?"])(
    "leaves %s to the owner for a search engine, and copies the rest",
    (pattern) => {
      const after = afterCopy([`D: ${pattern}`, "D: /admin/"], ["D: /b"]);
      expect(after.split("Googlebot\n")[1]).toBe(fileOf("D: /b|#copied|D: /admin/"));
      expect(fix(robots("UA: *", `D: ${pattern}`, "", "UA: GPTBot", "D: /b"), { unsafe: true })).toMatch(
        /GPTBot.*repeated/s,
      );
    },
  );
  test("is left to the owner where it would break an expectation", () => {
    const file = robots("UA: *", "D: /forum/", "", "UA: Googlebot", "D: /b");
    const options = { expect: [{ agent: "Googlebot", allowed: ["/forum/1"] }] };
    expect(fix(file, { ...options, unsafe: true })).toBe(file);
    expect(lint(file, options)[0].choices[0].risk).toContain("/forum/1 must stay allowed for Googlebot");
  });
  test("needs unsafe", () => {
    const file = robots("UA: *", "D: /admin/", "UA: Googlebot", "A: /");
    expect(fix(file)).toBe(file);
  });
});

test("of one rule's fixes, the safe ones are applied and the others left", () => {
  expect(fix(robots("UA: *", "D: /a", "D: a/b", "D: c"))).toBe(robots("UA: *", "D: /a", "D: /a/b", "D: c"));
});

test("line breaks and untouched bytes survive", () => {
  const file = (rule) => bytesOf(`# \xC9\xCC \r\nuser-agent:*\r\n\t${rule}  # \xFF\r\nDisallow:/c`);
  expect(fix(file("Disallow: /a /b"), { unsafe: true })).toEqual(file("Disallow: /a\r\n\tDisallow: /b"));
});

test("an encoding that does not fit converts nothing", () => {
  const file = bytesOf("User-agent: *\nDisallow: /\xC9\n");
  expect(fix(file, { unsafe: true, encoding: "gbk" })).toBe(file);
  expect(lint(file, { encoding: "gbk" })[0].help).toMatch(/not valid gbk either/);
});

test("a silenced problem is not fixed", () => {
  const file = robots("UA: *", "D: a # robotsmith-ignore");
  expect(fix(file, { unsafe: true })).toBe(file);
});

test("no fix pushes a file over the size limit", () => {
  const file = `${robots("UA: *", "D: /ééé")}${"#".repeat(511_960)}\n`;
  expect(fix(file, { unsafe: true })).toBe(file);
});

test("a portable fix brings Python's reader into line", () => {
  const file = robots(
    "UA: *",
    "A: /",
    "D: /a/* # old",
    "",
    "D: /b",
    "",
    "UA: One",
    "UA: Two",
    "D: /",
    "",
    "UA: *",
    "D: /ab",
  );
  const after = fix(file, { portable: true });
  expect(verdicts(file, "python")).not.toEqual(verdicts(file, "rfc9309"));
  expect(verdicts(after, "python")).toEqual(verdicts(file, "rfc9309"));
});

test.each([
  ["; Disallow: /", "# ; Disallow: /"],
  ["<!-- Disallow: /old/ -->", "# <!-- Disallow: /old/ -->"],
  ["Disallow: [/b/, /c/]", "Disallow: /b/\nDisallow: /c/"],
  ["Disallow:: /b/", "Disallow: /b/"],
  ["Disallow: /b/ old pages", "Disallow: /b/ # old pages"],
  ["Disallow: /b 后台", "Disallow: /b # 后台"],
  ["Disallow: /b/ and /c/", "Disallow: /b/\nDisallow: /c/"],
  ["Disallow: /b*？*", "Disallow: /b*?*"],
])("%s becomes %j", (line, mended) => {
  expect(fix(robots("UA: *", "D: /a", line), { unsafe: true })).toBe(robots("UA: *", "D: /a", mended));
});

test.each([
  ["a ban whose group was commented out", robots("# User-agent: BadBot", "D: /", "", "UA: *", "D: /a")],
  ["a merge conflict", robots("UA: *", "<<<<<<< HEAD", "D: /b/", "=======", "D: /c/", ">>>>>>> main")],
  ["a wrapped line", robots("UA: *", "D:", "/admin/", "D: /e")],
  ["code of an unknown language", robots("UA: *", "D: /a", "{? when live ?}", "D: (paths)")],
  ["a fragment", robots("UA: *", "D: /search/#results")],
  ["a rule for another host", robots("UA: *", "D: https://example.org/blog/", "Sitemap: https://example.com/s.xml")],
  ["a rule that only Yandex heeds", robots("UA: *", "A: /a", "D: /a*")],
])("there is no evident fix for %s", (_, file) => {
  expect(lint(file)).not.toEqual([]);
  expect(fix(file, { unsafe: true })).toBe(file);
});

test("a portable fix orders merged rules in one go, and leaves a plugin's markers in place", () => {
  const file = robots(
    "UA: *",
    "A: /",
    "",
    "UA: GPTBot",
    "D: /",
    "",
    "# START plugin",
    "UA: *",
    "D: /a/",
    "A: /a/b",
    "# END plugin",
  );
  expect(fix(file, { portable: true })).toBe(
    robots("UA: *", "A: /a/b", "D: /a/", "A: /", "", "UA: GPTBot", "D: /", "", "# START plugin", "# END plugin"),
  );
});

test("a portable fix copies a silencing comment with its line", () => {
  const file = robots("UA: One", "UA: Two", "# robotsmith-ignore secret-path", "D: /backup.sql");
  expect(lint(fix(file, { portable: true }), { portable: true })).toEqual([]);
});

test("merging groups keeps the comment of a User-agent line that goes", () => {
  const file = robots("UA: *", "D: /a", "", "UA: * # again", "D: /b");
  expect(fix(file, { rules: { "repeated-group": "info" } })).toBe(robots("UA: *", "D: /a", "# again", "D: /b"));
});

test("splitting a group with no rules ends each part", () => {
  const file = robots("UA: One", "UA: Two", "Crawl-delay: 1");
  expect(fix(file, { portable: true })).toBe(
    robots("UA: One", "Crawl-delay: 1", "D:", "", "UA: Two", "Crawl-delay: 1"),
  );
});

test.each([
  [
    ["UA: *", "D: /a", "", "GPTBot Disallow: /"],
    ["UA: *", "D: /a", "", "UA: GPTBot", "D: /"],
  ],
  [
    ["User-agent:", "GPTBot Disallow: /"],
    ["UA: GPTBot", "D: /"],
  ],
  [
    ["UA: *", "D: /a", "https://example.com/sitemap.xml"],
    ["UA: *", "D: /a", "Sitemap: https://example.com/sitemap.xml"],
  ],
  [
    ["UA: anthropic-ai", "UA: Claude-Web", "D: /"],
    ["UA: anthropic-ai", "UA: ClaudeBot", "UA: Claude-Web", "D: /"],
  ],
  [
    ["ï»¿User-agent: *", "D: /a"],
    ["UA: *", "D: /a"],
  ],
  [
    ["UA: *", "D: /è´\u00AD"],
    ["UA: *", "D: /%E8%B4%AD"],
  ],
  [
    ["UA: *", "# note\u2028Disallow: /a"],
    ["UA: *", "# note", "D: /a"],
  ],
])("%j is fixed to %j", (before, after) => {
  expect(fix(robots(...before), { unsafe: true })).toBe(robots(...after));
});

test.each([
  ["cancel a Disallow", ["UA: *", "D: /admin/", "A: admin/"]],
  ["cancel one by a whole URL", ["UA: *", "D: /admin/", "A: https://example.com/admin/"]],
  ["cancel one by a wildcard", ["UA: *", "D: /admin/", "A: admin/*"]],
  ["make two faulty lines conflict", ["UA: *", "D: /admin/*", "A: admin/"]],
  ["change a page's name", ["UA: *", "D: /tag/Q＆A/"]],
  ["cut a tag's name off", ["UA: *", "D: /tag/＃春节"]],
  ["cancel one with a Chinese path", ["UA: *", "D: /%E5%90%8E/", "A: 后/*"]],
  ["make a path of a word", ["UA: *", "D: 无"]],
  ["block WordPress's scripts", ["UA: *", "D: wp-"]],
  ["block a bundler's output", ["UA: *", "D: build/"]],
  ["hand the rules below to another crawler", ["UA: *", "GPTBot Disallow: /", "D: /a"]],
  ["make a path of a host", ["UA: *", "D: shop.example.hu"]],
])("no fix is applied that would %s", (_, lines) => {
  expect(fix(robots(...lines), { unsafe: true })).toBe(robots(...lines));
});

test.each([
  ["Disallow: /搜索？q=", "Disallow: /%E6%90%9C%E7%B4%A2?q="],
  ["Disallow: /管理／", "Disallow: /%E7%AE%A1%E7%90%86/"],
  ["Disallow：／a／b", "Disallow: /a/b"],
  ["Disallow: /c/；/d/", "Disallow: /c/\nDisallow: /d/"],
  ["Disallow: /admin／login／", "Disallow: /admin/login/"],
  ["Disallow: /a？词=", "Disallow: /a?%E8%AF%8D="],
  ["Disallow: /词、", "Disallow: /%E8%AF%8D"],
  ["Sitemap: https：//example。com／s。xml", "Sitemap: https://example.com/s.xml"],
  ["Disallow: /index。php", "Disallow: /index.php"],
  ["Disallow: /*.jpg￥", "Disallow: /*.jpg$"],
  ["Disallow: 【/a/】", "Disallow: /a/"],
  ["Disallow: 、admin、", "Disallow: /admin/"],
  ["禁止：/x/", "Disallow: /x/"],
  ["Crawl-delay: ５秒", "Crawl-delay: 5"],
  ["网站地图：https：//example.com/s.xml", "Sitemap: https://example.com/s.xml"],
  [
    "Sitemap: https://example.com/a.xml，https://example.com/b.xml",
    "Sitemap: https://example.com/a.xml\nSitemap: https://example.com/b.xml",
  ],
])("%s, from a Chinese keyboard, is fixed", (line, fixed) => {
  expect(fix(robots("UA: *", "D: /z", line), { unsafe: true })).toBe(robots("UA: *", "D: /z", fixed));
});

test("ending a merged group keeps the ban that another group has for the same crawler", () => {
  const file = fileOf("UA: Yandex|D: /||UA: Yandex|Crawl-delay: 5||UA: BadBot|D: /private/");
  const after = fix(file, { unsafe: true });
  expect(after).toBe(fileOf("UA: Yandex|D: /||UA: Yandex|Crawl-delay: 5|#closing|A:||UA: BadBot|D: /private/"));
  expect(parse(after, { dialect: "yandex" }).isAllowed("/", "YandexBot")).toBe(false);
});

test("a search engine is not parted from the shared rules where one of them could not be copied", () => {
  const file = fileOf("UA: Googlebot|Crawl-delay: 7||UA: *|D: /demo/|D: */tmp/");
  expect(parse(fix(file, { unsafe: true }), { dialect: "google" }).isAllowed("/a/tmp/", "Googlebot")).toBe(false);
});

test("the line that ends a group goes with its comment once the group has a rule", () => {
  expect(fix(fileOf("UA: dotbot|Crawl-delay: 10||UA: *|D: /a/"), { unsafe: true })).toBe(
    fileOf("UA: dotbot|Crawl-delay: 10|#copied|D: /a/||UA: *|D: /a/"),
  );
});

test("correcting a name keeps the ban on the name as it was written", () => {
  const fixed = parse(fix(fileOf("UA: SemrushBot-SA|D: /"), { unsafe: true }));
  expect(fixed.isAllowed("/", "SemrushBot-SA")).toBe(false);
});
