import { Command } from "commander";
import { hasFailed, outcomesOf } from "../../analysis/expectations.ts";
import { misreadings } from "../../lint/misreadings.ts";
import { outcomesText } from "../../report/outcomes.ts";
import { CONFIG_NAME, loadConfig } from "../load-config.ts";
import { configOption, formatOption, OPTIONAL_SOURCE_HELP } from "../options.ts";
import { exitWith } from "../outcome.ts";
import { notice, print, printJson } from "../output.ts";
import { robotsPathOf } from "../project.ts";
import { readRenderedSource, warnOfMisreadings } from "../sources.ts";

interface Flags {
  readonly config?: string;
  readonly format: "text" | "json";
}

export function testCommand(): Command {
  return new Command("test")
    .description(`hold a robots.txt to the expectations in ${CONFIG_NAME}`)
    .argument("[source]", OPTIONAL_SOURCE_HELP)
    .addOption(formatOption())
    .addOption(configOption())
    .action(test);
}

async function test(name: string | undefined, flags: Flags): Promise<void> {
  const given = name === undefined ? undefined : await readRenderedSource(name);
  const { path, config } = await loadConfig(flags.config, given?.path);
  if (path === undefined || !config.expect?.length) {
    const example = "expect: [{ agent: Googlebot, allowed: [/] }]";
    throw new Error(
      `nothing to test: ${path ? `${path} has no "expect" list` : `there is no ${CONFIG_NAME}`}. Start with: ${example}`,
    );
  }
  const source = given ?? (await readRenderedSource(robotsPathOf({ path, config })));
  const results = outcomesOf(source.bytes, config.expect);
  const failed = results.filter(hasFailed).length;
  if (failed > 0) exitWith("found");
  // An error page has no rules, so it meets any list of allowed URLs.
  const foreign = misreadings(source.bytes).find(({ rule }) => rule === "not-a-robots-file");
  if (failed === 0 && foreign) throw new Error(`${source.name} cannot be tested. ${foreign.message}. ${foreign.help}`);

  if (flags.format === "json") await printJson({ passed: results.length - failed, failed, results });
  else await print(outcomesText(source.name, results));
  warnOfMisreadings(source);
  const pattern = results.find(({ url }) => url.includes("*"))?.url;
  if (pattern) notice(`warning: ${pattern} is tested as one URL with a "*" in it, not as a pattern.`);
}
