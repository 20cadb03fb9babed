import { expect, test } from "vitest";
import { grid } from "../../src/frontends/editor/grid.ts";
import { fixEverything } from "../../src/frontends/editor/operations.ts";
import { expectations, overview } from "../../src/frontends/editor/views.ts";
import { summarize } from "../../src/model/analysis/summary.ts";
import { fileFrom, robots } from "../support/files.js";

test("explain and the workbench list the same crawlers with the same access", () => {
  const text = robots("UA: *", "D: /a", "UA: Googlebot", "A: /b", "D: /", "UA: MJ12bot", "D: /");
  const { crawlers, purposes } = summarize(fileFrom(text));
  expect(crawlers.map(({ name, access }) => `${name} ${access}`)).toEqual(
    expect.arrayContaining(["AdsBot-Google open", "Applebot most-closed", "Bingbot some-closed", "MJ12bot closed"]),
  );
  const search = purposes.find(({ purpose }) => purpose === "search");
  expect(overview(text).kinds[0].rows.map(({ names }) => names)).toEqual([search.allowed, search.limited]);
});

test("the grid tests every name that is typed", async () => {
  const { headings } = await grid("", "/a", "ClaudeBot PerplexityBot");
  expect(headings.slice(0, 2)).toEqual(["ClaudeBot", "PerplexityBot"]);
});

test("who gets in is told by each crawler's own dialect", () => {
  const { crawlers } = summarize(fileFrom(robots("UA: *", "Disalow: /")));
  expect(["Googlebot", "YandexBot"].map((wanted) => crawlers.find(({ name }) => name === wanted).access)).toEqual([
    "closed",
    "open",
  ]);
});

test("no expectation is met by a text that `test` refuses", () => {
  const expected = [{ agent: "Googlebot", allowed: ["/"], disallowed: ["/a/"] }];
  const results = (text, origin) => {
    const { items, remarks } = expectations(text, expected, { origin });
    return { met: items.map(({ isMet }) => isMet), remarks };
  };
  const remarks = [expect.stringContaining("cannot be checked")];
  const template = robots("UA: *", "D: /a/", "D: /{{ drafts }}/");
  expect(results(robots("UA: *", "D: /a/"))).toEqual({ met: [true, true], remarks: [] });
  expect(results("<!doctype html><html><body>Not found</body></html>")).toEqual({ met: [], remarks });
  expect(results(template)).toEqual({ met: [], remarks });
  expect(results(template, "https://example.com")).toEqual({
    met: [true, true],
    remarks: [expect.stringContaining("{{ drafts }}")],
  });
});

test("a misspelt name that a fix corrects is not reported as a crawler that is let in", () => {
  const text = "User-agent: *\nDisallow: /a/\n\nUser-agent: AhrefsBot\nUser-agent: AhrefsBot+\nDisallow: /\n";
  const { headline, details } = fixEverything(text, {});
  expect([headline, ...details].join(" ")).toMatch(/^Done\. These names were corrected, .*: AhrefsBot\+\.$/);
});
