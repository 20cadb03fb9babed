import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

export const ROOT = fileURLToPath(new URL("../../", import.meta.url));
export const BIN = join(ROOT, "dist/cli/bin.js");

/** A folder with these files, removed after the test, in which to run the built command. */
export function project(files = {}, env = {}) {
  const folder = mkdtempSync(join(tmpdir(), "robotsmith-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  const path = (name) => join(folder, name);
  const write = (name, content) => {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), content);
  };
  for (const [name, content] of Object.entries(files)) write(name, content);

  const exec = (command, args, input = "") =>
    new Promise((resolve) => {
      const child = execFile(
        command,
        args,
        { cwd: folder, env: { ...process.env, no_proxy: "*", ...env }, maxBuffer: 1 << 28 },
        (_, stdout, stderr) => {
          resolve({ status: child.exitCode, stdout, stderr });
        },
      );
      // A command that fails early never reads its input.
      child.stdin.on("error", () => {}).end(input);
    });
  /** `args` is a list, or a string to split at spaces. */
  const run = (args, input) => exec(process.execPath, [BIN, ...(Array.isArray(args) ? args : args.split(" "))], input);
  return { path, write, exec, run, read: (name) => readFileSync(path(name), "utf8") };
}
