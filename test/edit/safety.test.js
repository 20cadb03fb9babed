import { describe, expect, test } from "vitest";
import { quickFixes, silence } from "../../src/frontends/editor/actions.ts";
import { fixFinding } from "../../src/frontends/editor/operations.ts";
import { diff } from "../../src/frontends/library/diff.ts";
import { fix, lint } from "../../src/frontends/library/lint.ts";
import { Budget } from "../../src/model/analysis/budget.ts";
import { DIALECTS } from "../../src/parser/core/dialects/index.ts";
import { toOctets } from "../../src/parser/core/octets.ts";
import { parse } from "../../src/parser/entries/root.ts";
import { isSameInMajorDialects, movesTowardStandard } from "../../src/write/edit/equivalence.ts";
import { judgeEdit } from "../../src/write/edit/safety.ts";
import { bytesOf, fileFrom, robots, utf16 } from "../support/files.js";

const fileOf = (lines) => fileFrom(robots(...lines.split("|")));
const judged = (before, after) => judgeEdit(fileOf(before), fileOf(after));
const applied = (text, { from, to, insert }) => text.slice(0, from) + insert + text.slice(to);

test.each([
  ["a repeat goes", "UA: *|D: /a|D: /a", "UA: *|D: /a", "safe"],
  ["an old parser comes into line", "UA: *|D: /a||D: /b", "UA: *|D: /a|D: /b", "safe"],
  ["an old parser loses a rule", "UA: *|D: /a|D: /b", "UA: *|D: /a||D: /b", "affects-minor"],
  ["an old parser loses part of an exception", "UA: *|A: /a/b|D: /a", "UA: *|D: /a|A: /a/b", "affects-minor"],
  ["an old parser blocks more than the standard", "UA: *|A: /a/*b|D: /a/*", "UA: *|A: /a/*b|D: /a/", "affects-minor"],
  ["an old parser loses its delay", "UA: *|D: /a|Crawl-delay: 2", "UA: *|D: /a|Crawl-delay: 2.0", "affects-minor"],
  ["a path is blocked", "UA: *|D: /a", "UA: *|D: /a|D: /b", "affects-major"],
  ["a rule gets an anchor", "UA: *|D: /a", "UA: *|D: /a$", "affects-major"],
  ["only Yandex sees a change", "UA: *|Disalow: /a", "UA: *|D: /a", "affects-major"],
  [
    "only a crawler's fallback sees a change",
    "UA: *|D: /a|UA: msnbot|D: /a|UA: Googlebot|D: /b",
    "UA: *|D: /a|UA: msnbot|D: /a|UA: Googlebot|D: /b|UA: Applebot|D: /a",
    "affects-major",
  ],
  ["the delay changes", "UA: *|Crawl-delay: 15|D: /a", "UA: *|Crawl-delay: 2|D: /a", "affects-major"],
  [
    "a sitemap starts to count for Yandex",
    "Site-map: https://a.example/s",
    "Sitemap: https://a.example/s",
    "affects-major",
  ],
  ["a usage signal changes", "UA: *|Content-Usage: train-ai=n|D:", "UA: *|D:", "affects-major"],
  ["a crawler that is no search engine is blocked", "UA: *|D:", "UA: GPTBot|D: /", "affects-major"],
  ["a search engine gets a group of its own", "UA: *|D: /", "UA: *|D: /||UA: Bingbot|D:", "affects-major"],
  ["the ban on a crawler is lifted", "UA: Yandex|D: /", "UA: Yandex|D: /||UA: Yandex|D:", "harmful"],
  [
    "a ban that came from merged groups is lifted",
    "UA: A|Crawl-delay: 1||UA: B|D: /",
    "UA: A|Crawl-delay: 1|D:||UA: B|D: /",
    "affects-major",
  ],
  ["every page of one type is blocked", "UA: *|D: /a", "UA: *|D: /*.php", "harmful"],
  ["every URL with several parameters is blocked", "UA: *|D: /a", "UA: *|D: /*&", "harmful"],
  [
    "a rule goes that a paused name will need",
    "UA: A|D: /a||# Off while blocked: User-agent: B|UA: A|D: /a|D: /b",
    "UA: A|D: /a||# Off while blocked: User-agent: B|UA: A|D: /b",
    "affects-major",
  ],
  ["everyone is blocked", "UA: *|D: /a", "UA: *|D: /", "harmful"],
  ["the home page is blocked", "UA: *|D: /a", "UA: *|D: /$", "harmful"],
  ["all but the home page is blocked", "UA: *|D: /a", "UA: *|A: /$|D: /", "harmful"],
  ["all folders are blocked", "UA: *|D: /a", "UA: *|D: /*/", "harmful"],
  ["a smaller engine is blocked", "UA: *|D: /a", "UA: Sogou web spider|D: /", "harmful"],
  ["the last allowed pages go", "UA: *|A: /blog/|D: /", "UA: *|D: /", "harmful"],
  ["stylesheets with a version are blocked", "UA: *|D: /a", "UA: *|D: /*?", "harmful"],
  ["one script is blocked", "UA: *|D: /a", "UA: *|D: /lib/app.js", "harmful"],
  ["a folder of scripts loses its exception", "UA: *|A: /x/js/|D: /x/", "UA: *|D: /x/", "harmful"],
  ["it is a template", "UA: *|{% if a %}|D: /a|D: /a", "UA: *|{% if a %}|D: /a", "refused"],
  ["it stops being a template", "UA: *|{% if a %}|D: /a", "UA: *|D: /a", "refused"],
  ["it grows past the size limit", "UA: *|D: /a", `UA: *|D: /a|${"#".repeat(512_000)}`, "refused"],
])("when %s", (_, before, after, safety) => expect(judged(before, after).safety).toBe(safety));

test("a harm names who is hit, and by what", () => {
  expect(judged("UA: *|D:", "UA: Bingbot|D: /").harm).toEqual({ code: "blocks-engine", agents: ["Bingbot"] });
  expect(judged("UA: *|D:", "UA: Bingbot|D: /*?").harm).toEqual({
    code: "blocks-assets",
    agents: ["Bingbot"],
    path: "/main.css?v=1",
  });
});

describe("what could not be proved is not safe", () => {
  const [before, after] = ["UA: *|D: /a|D: /a/b", "UA: *|D: /a"].map(fileOf);

  test.each([
    ["the major dialects", (budget) => isSameInMajorDialects(before, after, budget)],
    ["a minor dialect", (budget) => movesTowardStandard(DIALECTS.python, before, after, budget)],
  ])("for %s, with any budget that is too small", (_, proves) => {
    const ample = new Budget();
    expect(proves(ample)).toBe(true);
    for (const share of [0, 0.1, 0.5, 0.99]) expect(proves(new Budget(ample.used * share))).toBe(false);
  });

  test("when a path may differ, but other rules catch every example that is tried", () => {
    const fillers = ["", "page", "-", "-1", ..."xq7~_!+,@(", "?x"].map((filler) => `A: /a${filler}b$`);
    const [was, is] = [robots("UA: *", ...fillers), robots("UA: *", ...fillers, "D: /a*b$")];
    expect(parse(is).isAllowed("/azzb", "Bot")).toBe(false);
    expect(diff(was, is, { dialect: "yandex" })).toMatchObject({ equivalent: false, exact: false, changes: [] });
  });

  test("and an earlier question does not change what the next one costs", () => {
    const pair = ["UA: *|D: /a|D: /a/b|A: /a/c", "UA: *|D: /a|A: /a/c"].map(fileOf);
    expect(judgeEdit(...pair).steps).toBe(judgeEdit(...pair).steps);
  });
});

test.each([
  ["a repeat", "Disallow: /section/7/item/", "redundant-rule", true],
  ["a space before a colon", "Disallow : /other/", "space-before-colon", true],
  ["a missing slash", "Disallow: other/", "missing-slash", false],
])("lint, fix and the editors agree on %s in a large file", (_, line, rule, safe) => {
  const text = robots("UA: *", ...Array.from({ length: 7600 }, (_, at) => `D: /section/${at}/item/`), line);
  const finding = lint(text).find((each) => each.rule === rule);
  expect({
    lint: finding.suggestion.safe,
    editor: quickFixes(text, rule, finding.line - 1, {})[0].safe,
    fix: fix(text) !== text,
  }).toEqual({ lint: safe, editor: safe, fix: safe });
});

test("a guess is never safe, even when it changes no verdict", () => {
  const text = robots("UA: *", "D: /a", "keep the shop out");
  expect([lint(text)[0].suggestion.safe, quickFixes(text, "unknown-line", 2, {})[0].safe]).toEqual([false, false]);
  expect(fix(text)).toBe(text);
});

test("a fix that changes the delay in force is not safe", () => {
  const text = robots("UA: *", "Crawl-delay: 15", "Crawl-delay: 2s", "D: /a");
  expect([lint(text)[0].suggestion.safe, fix(text)]).toEqual([false, text]);
});

test("a fix also mends the errors that it uncovers", () => {
  expect(lint(robots("UA: *", "Disallow：admin/"))[0].suggestion.add).toEqual(["Disallow: /admin/"]);
});

test.each([
  ["UA: *|D: /admin/|D: / User-agent: MJ12bot", "It would block Googlebot"],
  ["UA: *|D: /.+", "It would block Googlebot"],
  ['UA: *|D: "/"', "It would block Googlebot"],
  ["UA: *|Disallow：/.+", "It would block Googlebot"],
  ["UA: Baidu|D: /", "It would block Baiduspider"],
  ["UA: GPTBot, Bingbot|D: /", "It would block Bingbot"],
  ["UA: *|D: .css$", "from stylesheets or scripts"],
  ["UA: *|D: wp-includes/", "from stylesheets or scripts"],
  ["UA: *|Disalow: /a[0-9]+", "another problem"],
])("the fix for %s is shown, and never applied in bulk", (lines, risk) => {
  const text = robots(...lines.split("|"));
  const [{ rule, line, suggestion, choices }] = lint(text);
  expect([suggestion, choices]).toEqual([
    undefined,
    [expect.objectContaining({ risk: expect.stringContaining(risk) })],
  ]);
  const [finding] = lint(text).filter((each) => each.rule === rule);
  expect([fix(text, { unsafe: true }), fixFinding(text, finding, undefined, {}).octets]).toEqual([
    text,
    toOctets(text),
  ]);
  expect(quickFixes(text, rule, line - 1, {})).toMatchObject([{ safe: false, risk: choices[0].risk }]);
});

test("a harmful fix does not hold back the others of its rule", () => {
  const rules = ["a.+/", "b.+/", ".+", "c.+/", "d.+/"].map((path) => `D: /${path}`);
  expect(fix(robots("UA: *", ...rules), { unsafe: true })).toBe(
    robots("UA: *", "D: /a*/", "D: /b*/", "D: /.+", "D: /c*/", "D: /d*/"),
  );
});

test.each([
  ["UA: AhrefsBot|D: /||A: /", ["Disallow: /", "Allow: /"]],
  ["UA: AhrefsBot|D:|D: /", ["Disallow:", "Disallow: /"]],
])("of the two lines that conflict in %s, either can go, and neither does", (lines, removable) => {
  const text = robots(...lines.split("|"));
  expect(lint(text).flatMap(({ choices = [] }) => choices.flatMap(({ remove }) => remove))).toEqual(removable);
  expect(fix(text, { unsafe: true })).toBe(text);
});

describe("a file in two encodings", () => {
  test("leaves the choice to the owner when a path makes sense in both", () => {
    const file = bytesOf("User-agent: *\nDisallow: /caf\xC3\xA9\nDisallow: /\xCB\xBD\xC8\xCB/\n");
    const [{ help, choices }] = lint(file, { encoding: "gbk" });
    expect(fix(file, { unsafe: true, encoding: "gbk" })).toBe(file);
    expect(help).toContain("Line 2 is `Disallow: /caf茅` in gbk");
    expect(choices.map(({ add }) => add)).toEqual([["Disallow: /caf茅", "Disallow: /私人/"], ["Disallow: /私人/"]]);
  });

  test("is left alone when plain lines follow UTF-16", () => {
    const file = Buffer.concat([utf16(robots("UA: *", "D: /a/")), Buffer.from(robots("D: /private/"))]);
    expect(fix(file, { unsafe: true })).toBe(file);
  });
});

test.each([
  ["a name below another", "UA: Yandex|UA: GTPBot|D: /a", "misspelt-agent", 1],
  ["a line between two names", "UA: Yandex|Foo: bar|UA: Other|D: /a", "unknown-line", 1],
  ["a rule", "UA: Yandex|D: /a|D: b", "missing-slash", 2],
])("silencing %s keeps the group whole for Yandex", (_, lines, rule, line) => {
  const text = robots(...lines.split("|"));
  const after = applied(text, silence(text, rule, line));
  expect(parse(after, { dialect: "yandex" }).isAllowed("/a", "Yandex")).toBe(false);
  expect([text, after].map((each) => lint(each).some((finding) => finding.rule === rule))).toEqual([true, false]);
});
