import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { percentile, printRows } from "./measure.js";

const BIN = fileURLToPath(new URL("../dist/cli/bin.js", import.meta.url));

/** From each key to the frame that shows it, in the workbench. The pauses let analyses start between words. */
export async function typing() {
  const executablePath = process.env.CHROMIUM ?? "/usr/bin/chromium";
  if (!existsSync(executablePath)) return console.log("\nTyping is skipped. Set CHROMIUM to the browser's path.");
  const browser = await chromium.launch({ executablePath });
  const rows = [["File", "median", "95th percentile", "most"]];
  for (const count of [20, 19_000]) {
    const rules = Array.from({ length: count }, (_, at) => `Disallow: /section-${at}/\n`);
    const bytes = Buffer.from(`User-agent: *\n${rules.join("")}`);
    const page = await browser.newPage();
    const workbench = spawn(process.execPath, [BIN, "web", "-", "--no-open", "--port", "0"]);
    workbench.stdin.end(bytes);
    await page.goto(String(await once(workbench.stdout, "data")).trim());
    await page.getByText("/section-0/").first().waitFor();
    await page.waitForTimeout(3000);
    await page.getByRole("textbox", { name: "robots.txt" }).press("ControlOrMeta+End");
    await page.evaluate(() => {
      globalThis.delays = [];
      addEventListener("keydown", ({ timeStamp }) =>
        requestAnimationFrame(() => setTimeout(() => delays.push(performance.now() - timeStamp))),
      );
    });
    for (let line = 0; line < 10; line++) {
      await page.keyboard.type(`Disallow: /new-${line}\n`, { delay: 60 });
      await page.waitForTimeout(200 + 40 * line);
    }
    const delays = await page.evaluate("delays");
    const times = [0.5, 0.95, 1].map((share) => `${percentile(delays, share).toFixed(0)} ms`);
    rows.push([`${Math.ceil(bytes.length / 1024)} KiB`, ...times]);
    workbench.kill();
  }
  await browser.close();
  printRows("Typing in the workbench", rows);
}
