import { expect, test } from "vitest";
import { Budget } from "../../src/model/analysis/budget.ts";
import { RobotsFile } from "../../src/model/analysis/robots-file.ts";
import { BUILT_IN } from "../../src/model/crawlers/directory.ts";
import { Writer } from "../../src/write/edit/writer.ts";
import { firstProved } from "../../src/write/intent/proof.ts";
import { robots } from "../support/files.js";

const writerOf = (lines) => new Writer(RobotsFile.from(robots(...lines.split("|")), BUILT_IN));

const BEFORE = "UA: GPTBot|D: /a|Crawl-delay: 1||UA: Bingbot|D: /a|Crawl-delay: 2||Sitemap: https://a.example/s.xml";
const OWN_DELAY = BEFORE.replace("delay: 1", "delay: 5");
const OTHER_DELAY = BEFORE.replace("delay: 2", "delay: 5");
const SITEMAP = BEFORE.replace("s.xml", "t.xml");

/** Proves a step for GPTBot that may change no verdict. */
function prove(attempts, permitted) {
  const claim = { scope: { names: ["GPTBot"] }, mayChange: () => false, ...permitted };
  const steps = attempts.map((lines) => () => writerOf(lines));
  return firstProved(writerOf(BEFORE), claim, steps, new Budget()).file.octets;
}

test.each([
  ["its own crawler's delay", OWN_DELAY, {}, /also change Crawl-delay for GPTBot/],
  ["another crawler's delay", OTHER_DELAY, { mayChangeSettings: true }, /also change Crawl-delay for Bingbot/],
  ["a sitemap", SITEMAP, { mayChangeSettings: true }, /also change Sitemap/],
])("a step that changes %s without permission is refused", (_, after, permitted, cause) => {
  expect(() => prove([after], permitted)).toThrow(cause);
});

test.each([
  [OWN_DELAY, { mayChangeSettings: true }],
  [SITEMAP, { setting: "Sitemap" }],
])(
  "an attempt that changes another setting gives way to one that changes the permitted one: %#",
  (after, permitted) => {
    expect(prove([OTHER_DELAY, after], permitted)).toBe(writerOf(after).file.octets);
  },
);
