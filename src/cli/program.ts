import { Command, CommanderError } from "commander";
import { VERSION } from "../report/version.ts";
import { auditCommand } from "./commands/audit.ts";
import { buildCommand } from "./commands/build.ts";
import { checkCommand } from "./commands/check.ts";
import { crawlersCommand } from "./commands/crawlers.ts";
import { diffCommand } from "./commands/diff.ts";
import { explainCommand } from "./commands/explain.ts";
import { fmtCommand } from "./commands/fmt.ts";
import { importCommand } from "./commands/import.ts";
import { initCommand } from "./commands/init.ts";
import { lintCommand } from "./commands/lint.ts";
import { logsCommand } from "./commands/logs.ts";
import { lspCommand } from "./commands/lsp.ts";
import { testCommand } from "./commands/test.ts";
import { webCommand } from "./commands/web.ts";
import { exitWith, reportFailure } from "./outcome.ts";

const COMMANDS = [
  lintCommand,
  checkCommand,
  explainCommand,
  diffCommand,
  fmtCommand,
  testCommand,
  initCommand,
  buildCommand,
  importCommand,
  crawlersCommand,
  auditCommand,
  logsCommand,
  webCommand,
  lspCommand,
];

export async function run(args: readonly string[]): Promise<void> {
  const program = new Command("robotsmith")
    .description("Write a robots.txt that every crawler reads as meant, and prove it.")
    .version(VERSION)
    .addHelpText(
      "after",
      "\nExit status: 0 fine; 1 errors, a disallowed URL, a difference or a failed expectation; 2 could not run.",
    )
    .configureOutput({
      outputError: (message) =>
        reportFailure(
          message
            .replace(/^error: /, "")
            .trim()
            .replaceAll("\n", " "),
        ),
    })
    .exitOverride();
  for (const command of COMMANDS) program.addCommand(command().copyInheritedSettings(program));

  try {
    await program.parseAsync(args, { from: "user" });
  } catch (error) {
    if (!(error instanceof CommanderError)) reportFailure(error);
    else if (error.exitCode !== 0) exitWith("could-not-run");
  }
}
