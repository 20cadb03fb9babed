import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { toText } from "../../src/parser/core/octets.ts";
import { Drafts } from "../../web/document/drafts.ts";
import { fakeStorage } from "../support/storage.js";

const FIRST_FORMAT = JSON.parse(readFileSync(new URL("drafts-1.json", import.meta.url), "utf8"));

const contentsOf = (drafts) =>
  drafts
    .all()
    .map(({ document: { source, original, octets } }) => [
      source.name ?? source.kind,
      toText(original),
      toText(octets),
    ]);

test("drafts of the first format open whole, and stay so in the present format", () => {
  const storage = fakeStorage(FIRST_FORMAT);
  const drafts = new Drafts(() => storage);
  const expected = [
    ["robots.txt", "User-agent: *\r\nDisallow: /a\r\n", "User-agent: *\r\nDisallow: /商品/\r\n"],
    ["link", "# linked\n", "# linked\n"],
    ["shop.txt", "User-agent: *\n", "User-agent: *\nDisallow: /oldest\n"],
  ];
  expect([contentsOf(drafts), drafts.earlierUrls()]).toEqual([expected, "/商品/1\n/b"]);
  for (const draft of drafts.all()) {
    drafts.save(draft.document, { tab: "a" });
    drafts.remove(draft);
  }
  expect([contentsOf(drafts).sort(), storage.length]).toEqual([expected.sort(), 3]);
});

test("drafts of the second format open whole", () => {
  const storage = fakeStorage(JSON.parse(readFileSync(new URL("drafts-2.json", import.meta.url), "utf8")));
  expect(new Drafts(() => storage).all().map(({ document }) => document)).toEqual([
    {
      source: { kind: "file", name: "shop.txt" },
      original: "Disallow: /\xCD\xBC\n",
      encoding: "gbk",
      octets: "Disallow: /\xE5\x9B\xBE\n# more",
      baseline: { source: { kind: "nothing" }, octets: "" },
    },
    { source: { kind: "pasted" }, original: "# pasted\r\n", encoding: "utf-8", octets: "# pasted\r\n" },
  ]);
});
