import { expect, test } from "vitest";
import { parse } from "../../src/index.ts";
import { DIALECT_NAMES, robots, utf16 } from "../support/files.js";

// Verdicts in the order rfc9309, google, bing, yandex, scrapy, python, classic, additive: X is disallowed.
test.each([
  ["a named group beside *", robots("UA: *", "D: /x", "", "UA: Tool", "D: /y"), "/x", ".......X"],
  ["a name inside the agent's", robots("UA: ool", "D: /x"), "/x", "....XXX."],
  ["a version", robots("UA: Tool/1.0", "D: /x"), "/x", "XXXX...X"],
  ["a word after the name", robots("UA: Tool spider", "D: /x"), "/x", "XXX....X"],
  ["an empty name", robots("UA:", "D: /x"), "/x", ".....XX."],
  ["a second named group", robots("UA: Tool", "D: /y", "", "UA: Tool", "D: /x"), "/x", "XXXXX..X"],
  ["a second * group", robots("UA: *", "D: /y", "", "UA: *", "D: /x"), "/x", "XXXXX.XX"],
  ["a bare last group", robots("UA: *", "D: /x", "", "UA: Tool"), "/x", ".....X.X"],
  ["a blank line among rules", robots("UA: *", "D: /y", "", "D: /x"), "/x", "XXXXX..X"],
  ["a line of spaces among rules", robots("UA: *", "D: /y", "  ", "D: /x"), "/x", "XXXXXX.X"],
  ["a comment between names", robots("UA: Tool", "# and", "UA: B", "D: /x"), "/x", "XXX.XXXX"],
  ["Crawl-delay between names", robots("UA: Tool", "Crawl-delay: 1", "UA: B", "D: /x"), "/x", "XX....XX"],
  ["Sitemap between names", robots("UA: Tool", "Sitemap: https://a.example/s", "UA: B", "D: /x"), "/x", "XX.X.XXX"],
  ["a rule above all groups", robots("D: /x"), "/x", "......X."],
  ["a ban above its exception", robots("UA: *", "D: /", "A: /x"), "/x", ".....XX."],
  ["an exception above its ban", robots("UA: *", "A: /x", "D: /"), "/x", "......X."],
  ["Allow: / above a ban", robots("UA: *", "A: /", "D: /x"), "/x", "XXXXX.XX"],
  ["an empty Disallow above a ban", robots("UA: *", "D:", "D: /x"), "/x", "XXXXX..X"],
  ["an empty Disallow below Disallow: /", robots("UA: *", "D: /", "D:"), "/x", "XXX.XXXX"],
  ["a wildcard", robots("UA: *", "D: /*.pdf"), "/a.pdf", "XXXXX..X"],
  ["a wildcard in a rule's length", robots("UA: *", "A: /x", "D: /x*"), "/x", "XXX.X..X"],
  ["no leading slash", robots("UA: *", "D: x"), "/x", "......X."],
  ["a bare query", robots("UA: *", "D: /?"), "/x", ".....X.."],
  ["an allowed index page", robots("UA: *", "A: /d/index.html", "D: /"), "/d/", "X.XX.XXX"],
  ["the file itself", robots("UA: *", "D: /"), "/robots.txt", ".X..XXX."],
  ["lower-case escapes", robots("UA: *", "D: /%c3%a9"), "/%C3%A9", "XXXXXX.X"],
  ["a needless escape", robots("UA: *", "D: /%7Ea"), "/~a", "X.XXXX.X"],
  ["an escaped slash", robots("UA: *", "D: /a%2Fb"), "/a/b", ".....X.."],
  ["a space", robots("UA: *", "D: /a b"), "/a%20b", "X.XXXXXX"],
  ["a no-break space before the path", robots("UA: *", "D:\u00A0/x"), "/x", "....XX.."],
  ["a no-break space after *", robots("UA: *\u00A0", "D: /x"), "/x", "....XX.."],
  ["an ideographic space after *", robots("UA: *\u3000", "D: /x"), "/x", "....XX.."],
  ["an ideographic space before *", robots("UA: \u3000*", "D: /x"), "/x", "....XX.."],
  ["a byte order mark after *", robots("UA: *\uFEFF", "D: /x"), "/x", "........"],
  ["a unit separator after *", robots("UA: *\x1F", "D: /x"), "/x", "....XX.."],
  ["a no-break space after a name", robots("UA: Tool\u00A0", "D: /x"), "/x", "XXX.XX.X"],
  ["a no-break space before a name", robots("UA: \u00A0Tool", "D: /x"), "/x", "....XX.."],
  ["a tab and a word after *", robots("UA: *\tall", "D: /x"), "/x", "XXX....X"],
  ["a byte order mark", `\uFEFF${robots("UA: *", "D: /x")}`, "/x", "XXXXX.XX"],
  ["UTF-16", utf16(robots("UA: *", "D: /x")), "/x", "X......X"],
  ["a typo", robots("UA: *", "Disalow: /x"), "/x", "XXX.X..X"],
  ["no colon", robots("UA: *", "Disallow /x"), "/x", "XXX....X"],
  ["no colon, in lower case", robots("UA: *", "disallow /x"), "/x", "XXX.X..X"],
  ["a longer key", robots("UA: *", "Disallowed: /x"), "/x", ".X......"],
  ["a zero byte", robots("UA: *", "D: /x\0y"), "/x", ".X......"],
  ["a line past Google's limit", robots("UA: *", `D: /x${"*".repeat(17_000)}y`), "/x", ".X......"],
])("%s", (_, file, url, expected) => {
  const verdicts = DIALECT_NAMES.map((dialect) => (parse(file, { dialect }).isAllowed(url, "Tool") ? "." : "X"));
  expect(verdicts.join("")).toBe(expected);
});

test("Bing and Yandex fall back to their family's name", () => {
  const file = robots("UA: msnbot", "UA: Yandex", "D: /x");
  expect(parse(file, { dialect: "bing" }).isAllowed("/x", "Bingbot")).toBe(false);
  expect(parse(file, { dialect: "yandex" }).isAllowed("/x", "YandexImages")).toBe(false);
  expect(parse(file).isAllowed("/x", "YandexImages")).toBe(true);
});

test("each dialect has its own view of Crawl-delay", () => {
  const file = robots("UA: *", "Crawl-delay: 1.5", "D: /a", "", "UA: Named", "D: /b");
  const delays = (agent) => DIALECT_NAMES.map((dialect) => parse(file, { dialect }).crawlDelay(agent) ?? "-").join(" ");
  expect(delays("Other")).toBe("1.5 - 1.5 - 1.5 - - 1.5");
  expect(delays("Named")).toBe("- - 1.5 - - - - 1.5");
});
