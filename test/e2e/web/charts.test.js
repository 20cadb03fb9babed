import { chromium } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { CHROMIUM } from "../../support/browser.js";
import { project } from "../../support/cli.js";
import { robots } from "../../support/files.js";
import { hourly, line } from "../../support/logs.js";

const FILES = {
  "robots.txt": robots("UA: *", "D: /a/"),
  "access.log": hourly(1, 4, (time, hour) => [line(time, "Googlebot", `/${hour}`), line(time, "GPTBot", "/b")]),
  "copies/2026-01-05.txt": robots("UA: *", "D: /a/"),
  "copies/2026-06-01.txt": robots("UA: *", "D: /a/", "", "UA: Claude-SearchBot", "UA: Google-Extended", "D: /"),
};

/** The place of each label of a chart, and how many lines of which height it has. */
function labelsOfCharts() {
  return [...document.querySelectorAll("svg > text, .bands span")].flatMap((label) => {
    const range = document.createRange();
    range.selectNodeContents(label);
    return [...range.getClientRects()].map(({ left, right, top, bottom }, line) => ({
      left,
      right,
      top,
      bottom,
      line,
    }));
  });
}

test.skipIf(!CHROMIUM).each(["logs access.log", "history copies"])(
  "the chart of %s can be read on a phone",
  async (command) => {
    const { stdout } = await project(FILES).run(`${command} --format html`);
    const browser = await chromium.launch({ executablePath: CHROMIUM });
    onTestFinished(() => browser.close());
    const page = await browser.newPage({ viewport: { width: 360, height: 700 } });
    await page.setContent(stdout);

    const labels = await page.evaluate(labelsOfCharts);
    const overlap = (a, b) => a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    const isUnreadable = (label) =>
      label.bottom - label.top < 12 ||
      label.line > 0 ||
      label.left < 0 ||
      label.right > 360 ||
      labels.some((other) => overlap(label, other));
    expect(labels.length).toBeGreaterThan(4);
    expect(labels.filter(isUnreadable)).toEqual([]);
  },
);
