import { basename, dirname, relative, resolve, sep } from "node:path";
import { Command } from "commander";
import { RobotsFile } from "../../analysis/robots-file.ts";
import { rfc9309 } from "../../core/dialects/rfc9309.ts";
import { SIZE_LIMIT } from "../../core/octets.ts";
import type { Refusal } from "../../edit/refusal.ts";
import { whyNotImportable } from "../../edit/refusal.ts";
import type { Leftover } from "../../generate/leftovers.ts";
import { leftoversOf } from "../../generate/leftovers.ts";
import { listed } from "../../messages/phrases.ts";
import { refusalText } from "../../messages/refusals.ts";
import { diffText, MOST_LISTED } from "../../report/changes.ts";
import { visible } from "../../report/terminal.ts";
import { parseDocument } from "../../syntax/document.ts";
import { CONFIG_NAME } from "../load-config.ts";
import { formatOption, OPTIONAL_SOURCE_HELP } from "../options.ts";
import { exitWith } from "../outcome.ts";
import { notice, print, printJson } from "../output.ts";
import { openForPolicy } from "../policy-file.ts";
import { robotsPathOf } from "../project.ts";
import { STDIN } from "../source.ts";
import { readSource, warnOfMisreadings } from "../sources.ts";

interface Flags {
  readonly out?: string;
  readonly force?: boolean;
  readonly format: "text" | "json";
}

export function importCommand(): Command {
  return new Command("import")
    .description("turn a robots.txt into a policy, and prove that it says the same")
    .argument("[source]", OPTIONAL_SOURCE_HELP)
    .option("--out <file>", `the configuration to write, or - for standard output; by default ${CONFIG_NAME}`)
    .option("--force", "replace an existing policy")
    .addOption(formatOption())
    .action(importFile);
}

async function importFile(name: string | undefined, { out: given, force = false, format }: Flags): Promise<void> {
  const source = await readSource(name);
  const document = parseDocument(RobotsFile.from(source.bytes).reading(rfc9309).text);
  const refusal: Refusal | undefined =
    source.bytes.length > SIZE_LIMIT ? { code: "too-large" } : whyNotImportable(document, source.path);
  if (refusal) throw new Error(`${source.name} cannot be imported: ${refusalText(refusal)}`);
  const target = await openForPolicy(given, force);
  const out = target.path;

  const { importPolicy } = await import("../../generate/import.ts");
  const { policy, dissenters, difference } = importPolicy(source.bytes);
  if (out !== STDIN || format === "text") {
    const usual = robotsPathOf({ path: out, config: target.config });
    const isElsewhere =
      source.path !== undefined && basename(source.path) === "robots.txt" && resolve(source.path) !== resolve(usual);
    const output = isElsewhere ? { output: relative(dirname(out), source.path as string).replaceAll(sep, "/") } : {};
    await target.save({ policy, ...output }, remarksOn(leftoversOf(document)));
  }
  if (!difference.equivalent) exitWith("found");

  const verdict = difference.equivalent
    ? `The policy's output is proved equivalent to ${visible(source.name)}.\n`
    : `The policy's output differs from ${visible(source.name)}:\n\n${diffText(difference, MOST_LISTED)}`;
  if (format === "json") await printJson({ policy, dissenters, difference });
  else if (out === STDIN) process.stderr.write(verdict);
  else await print(verdict);
  warnOfMisreadings(source);
  if (dissenters.length > 0) {
    notice(
      `note: the file means something else to ${listed(dissenters)} than to other crawlers, and the policy keeps that so. Remove such an entry if it is not what you meant.`,
    );
  }
  if (out !== STDIN)
    notice(
      `Wrote ${out}. "robotsmith build --force" writes the policy's output, in place of any robots.txt that is there.`,
    );
}

function remarksOn(leftovers: readonly Leftover[]): string[] {
  const texts = leftovers.map(({ line, text }) => `line ${line}: ${visible(text)}`);
  return texts.length > 0 ? ["The imported file's comments, and its lines that do nothing:", ...texts] : [];
}
