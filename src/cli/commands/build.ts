import { Command } from "commander";
import type { Review } from "../../generate/review.ts";
import { reviewText } from "../../report/review.ts";
import { refuseToReplace, reportUnsound, reviewFile } from "../build-file.ts";
import { CONFIG_NAME, loadConfig } from "../load-config.ts";
import { configOption, formatOption } from "../options.ts";
import { exitWith } from "../outcome.ts";
import { notice, print, printJson } from "../output.ts";
import { robotsPathOf } from "../project.ts";
import { STDIN } from "../source.ts";
import { writeWhole } from "../write-file.ts";

interface Flags {
  readonly out?: string;
  readonly check?: boolean;
  readonly force?: boolean;
  readonly config?: string;
  readonly format: "text" | "json";
}

export function buildCommand(): Command {
  return new Command("build")
    .description(`write the robots.txt that the policy in ${CONFIG_NAME} asks for`)
    .option("--out <file>", "where to write it, or - for standard output; by default the project's robots.txt")
    .option("--check", "write nothing; exit with 1 if the file is stale")
    .option("--force", "replace a file that was written or edited by hand")
    .addOption(formatOption())
    .addOption(configOption())
    .action(build);
}

async function build(flags: Flags): Promise<void> {
  const loaded = await loadConfig(flags.config);
  if (!loaded.config.policy) {
    const lack = loaded.path ? `${loaded.path} has no "policy"` : `there is no ${CONFIG_NAME}`;
    throw new Error(`nothing to build: ${lack}. Start one with "robotsmith init" or "robotsmith import"`);
  }
  const isPrinting = flags.out === STDIN;
  if (isPrinting && (flags.check || flags.format !== "text"))
    throw new Error("--out - prints the file, so it takes neither --check nor --format");
  const file = flags.out ?? robotsPathOf(loaded);
  if (!isPrinting) await refuseToReplace(file, loaded.path);
  const review = await reviewFile(loaded.config, file);

  const { text, ...report } = review;
  if (isPrinting) process.stderr.write(reviewText(file, review));
  else await (flags.format === "json" ? printJson({ file, ...report }) : print(reviewText(file, review)));

  if (!review.sound) return reportUnsound();
  await (isPrinting ? print(text) : settle(file, review, flags));
}

async function settle(file: string, { text, existing }: Review, { check, force }: Flags): Promise<void> {
  if (existing === "current") return notice(`${file} is up to date.`);
  if (check) {
    exitWith("found");
    const command = `robotsmith build${existing === "hand-written" ? " --force" : ""}`;
    return notice(`${file} is ${existing === "none" ? "missing" : "stale"}. Run "${command}".`);
  }
  if (existing === "hand-written" && !force)
    throw new Error(`${file} was written or edited by hand, and is left alone. Pass --force to replace it`);
  await writeWhole(file, text);
  notice(`Wrote ${file}.`);
}
