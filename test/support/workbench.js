import { spawn } from "node:child_process";
import { once } from "node:events";
import { onTestFinished } from "vitest";
import { BIN, project } from "./cli.js";

/** Runs `robotsmith web` in a project until it is stopped or the test ends. Without `port`, it takes a free one. */
export async function runWorkbench(folder = project(), args = [], port = "0") {
  const options = { cwd: folder.path("."), env: { ...process.env, no_proxy: "*" } };
  const server = spawn(process.execPath, [BIN, "web", ...args, "--port", port, "--no-open"], options);
  onTestFinished(() => server.kill());
  const address = String(await once(server.stdout, "data")).trim();
  return { address, port: new URL(address).port, stop: () => Promise.all([once(server, "exit"), server.kill()]) };
}

export const startWorkbench = async (folder, ...args) => (await runWorkbench(folder, args)).address;
