#!/usr/bin/env node
import { reportFailure } from "./outcome.ts";
import { run } from "./program.ts";

// A reader that has seen enough, such as `head`, changes neither the work nor the exit status.
process.stderr.on("error", () => {});
process.stdout.on("error", () => {});
process.stdout.once("error", ({ code, message }: NodeJS.ErrnoException) => {
  if (code !== "EPIPE") reportFailure(`cannot write the output: ${message}`);
});

await run(process.argv.slice(2));
