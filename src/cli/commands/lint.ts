import { Command } from "commander";
import { lint } from "../../lint/lint.ts";
import type { LintOptions } from "../../lint/options.ts";
import { type FileFinding, findingsGithub, findingsSarif } from "../../report/findings-ci.ts";
import { findingsSummary, findingsText } from "../../report/findings-text.ts";
import type { Fixed } from "../fix-source.ts";
import { lintOptionsOf, loadConfig } from "../load-config.ts";
import { configOption, formatOption, OPTIONAL_SOURCE_HELP } from "../options.ts";
import { exitOnFindings, forEachSeparately } from "../outcome.ts";
import { print, printJson } from "../output.ts";
import { STDIN } from "../source.ts";
import { readSource, siteUrlIn } from "../sources.ts";

interface Flags {
  readonly format: "text" | "json" | "sarif" | "github";
  readonly portable?: boolean;
  readonly strict?: boolean;
  readonly quiet?: boolean;
  readonly fix?: boolean;
  readonly unsafe?: boolean;
  readonly dryRun?: boolean;
  readonly encoding?: string;
  readonly config?: string;
}

export function lintCommand(): Command {
  return new Command("lint")
    .description("say what is wrong with a robots.txt, and mend it")
    .argument("[source...]", OPTIONAL_SOURCE_HELP)
    .option("--portable", "add the advice that makes old and new parsers agree")
    .option("--strict", "exit with 1 on warnings too")
    .option("--quiet", "leave out the infos")
    .option("--fix", "apply the fixes that change nothing for a search engine")
    .option("--unsafe", "with --fix, apply the other fixes that do no harm, and show what they open and close")
    .option("--dry-run", "show what --fix would change, and write nothing")
    .option("--encoding <name>", "with --fix --unsafe, convert from this encoding, such as gbk or windows-1251")
    .addOption(formatOption("sarif", "github"))
    .addOption(configOption())
    .action(lintAll);
}

async function lintAll(given: string[], flags: Flags): Promise<void> {
  const isFixing = Boolean(flags.fix || flags.dryRun);
  if (flags.unsafe && !isFixing) throw new Error("--unsafe needs --fix or --dry-run");
  if (isFixing && !flags.dryRun && given.some(siteUrlIn))
    throw new Error("a live site's file cannot be rewritten. --dry-run shows the edit");
  // The mended text of standard input takes the place of the report.
  const isFilter = isFixing && !flags.dryRun && given.includes(STDIN);
  if (isFilter && (given.length > 1 || flags.format !== "text"))
    throw new Error("--fix on standard input prints the file, so it takes no other source or --format");
  const show = async (text: string): Promise<unknown> =>
    flags.format === "text" && (isFilter ? process.stderr.write(text) : print(text));

  const findings: FileFinding[] = [];
  const fixes: Fixed["report"][] = [];
  let [fileCount, missingCount] = [0, 0];
  await forEachSeparately(given.length > 0 ? given : [undefined], async (name) => {
    let source = await readSource(name);
    const { config } = await loadConfig(flags.config, source.path);
    const options: LintOptions = {
      ...lintOptionsOf(config),
      ...(flags.portable && { portable: true }),
      fileName: source.path,
      origin: source.origin,
      encoding: flags.encoding,
    };
    if (isFixing) {
      const { fixSource, fixText } = await import("../fix-source.ts");
      const fixed = await fixSource(source, { ...options, unsafe: flags.unsafe }, flags.dryRun === true);
      fixes.push(fixed.report);
      await show(fixText(source, fixed));
      if (!flags.dryRun) source = fixed.source;
    }
    const found = lint(source.bytes, options).filter(({ severity }) => !flags.quiet || severity !== "info");
    findings.push(...found.map((finding) => ({ file: source.name, ...finding })));
    if (source.isMissing) missingCount++;
    else fileCount++;
    if (!flags.dryRun) await show(findingsText(source, found));
  });

  exitOnFindings(findings, flags.strict);
  if (fileCount + missingCount === 0) return;
  await show(findingsSummary(findings, fileCount, Math.max(given.length, 1)));
  if (flags.format === "json") await printJson({ findings, ...(isFixing && { fixes }) });
  if (flags.format === "sarif") await printJson(findingsSarif(findings));
  if (flags.format === "github") await print(findingsGithub(findings));
}
