import { Command } from "commander";
import { summarize } from "../../analysis/summary.ts";
import { summaryText } from "../../report/summary.ts";
import { formatOption, OPTIONAL_SOURCE_HELP } from "../options.ts";
import { print, printJson } from "../output.ts";
import { readRenderedSource, warnOfMisreadings } from "../sources.ts";

interface Flags {
  readonly all?: boolean;
  readonly format: "text" | "json";
}

const MOST_ON_A_SCREEN = 5;

export function explainCommand(): Command {
  return new Command("explain")
    .description("say in plain words who can go where")
    .argument("[source]", OPTIONAL_SOURCE_HELP)
    .option("--all", "list every rule and crawler, not just what fits a screen")
    .addOption(formatOption())
    .action(async (name: string | undefined, flags: Flags) => {
      const source = await readRenderedSource(name);
      const summary = summarize(source.bytes);
      if (flags.format === "json") await printJson(summary);
      else await print(summaryText(summary, flags.all ? Number.POSITIVE_INFINITY : MOST_ON_A_SCREEN));
      warnOfMisreadings(source);
    });
}
