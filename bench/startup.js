import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { printRows, race } from "./measure.js";

const pathOf = (name) => fileURLToPath(new URL(`../${name}`, import.meta.url));
const BASELINE = "node -e 0";

export async function startup() {
  const times = await race({
    [BASELINE]: () => spawnSync(process.execPath, ["-e", "0"]),
    "robotsmith lint examples/robots.txt": () =>
      spawnSync(process.execPath, [pathOf("dist/cli/bin.js"), "lint", pathOf("examples/robots.txt")]),
  });
  printRows(
    "A whole process",
    Object.entries(times).map(([name, time]) => [
      name,
      `${time.toFixed(0)} ms`,
      `${(time / times[BASELINE]).toFixed(1)}x`,
    ]),
  );
}
