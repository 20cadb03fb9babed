import { existsSync, statSync } from "node:fs";
import { Command } from "commander";
import { parse } from "../../core/robots.ts";
import { splitAtChineseCommas } from "../../generate/answers.ts";
import type { Policy } from "../../generate/policy.ts";
import { joinPolicies, PRESETS, type PresetName } from "../../generate/presets.ts";
import { t } from "../../messages/current.ts";
import { messageError } from "../../messages/errors.ts";
import { msg } from "../../messages/message.ts";
import { reviewText } from "../../report/review.ts";
import { refuseToReplace, reportUnsound, reviewFile } from "../build-file.ts";
import { checkOption, choiceOption, dryRunOption, minorDialectsOption } from "../options.ts";
import { exitWith } from "../outcome.ts";
import { notice, print } from "../output.ts";
import { openForPolicy } from "../policy-file.ts";
import type { PreviewFlags } from "../preview.ts";
import { isPreview, writeOrPreview } from "../preview.ts";
import { refuseBesideFramework, robotsPathOf } from "../project.ts";
import { STDIN } from "../source.ts";

interface Choices {
  readonly preset?: PresetName[];
  readonly disallow?: string[];
  readonly allow?: string[];
  readonly block?: string[];
  readonly sitemap?: string[];
}

interface Flags extends Choices, PreviewFlags {
  readonly portable?: boolean;
  readonly out?: string;
  readonly force?: boolean;
}

export function initCommand(): Command {
  return new Command("init")
    .description(t("init.about"))
    .addOption(choiceOption("--preset <name...>", t("init.preset"), Object.keys(PRESETS)))
    .option("--disallow <path...>", t("init.disallow"), collectItems)
    .option("--allow <path...>", t("init.allow"), collectItems)
    .option("--block <name...>", t("init.block"), collectItems)
    .option("--sitemap <url...>", t("init.sitemaps"), collectItems)
    .option("--out <file>", t("init.out"))
    .option("--force", t("init.force"))
    .addOption(minorDialectsOption())
    .addOption(dryRunOption())
    .addOption(checkOption())
    .action(init);
}

/** Chinese commas separate items too. A space does not, as the shell has kept it on purpose. */
function collectItems(given: string, earlier: readonly string[] = []): string[] {
  return [...earlier, ...splitAtChineseCommas(given)];
}

async function init(flags: Flags): Promise<void> {
  const { out, force, dryRun, check, portable = false, ...choices } = flags;
  if (out === STDIN) throw messageError("init.out-stdout");
  const target = await openForPolicy(undefined, flags);
  const output = out === undefined ? {} : { output: out };
  const file = robotsPathOf({ path: target.path, config: { ...target.config, ...output } });
  await refuseToReplace(file, target.path);
  if ((out ?? target.config.output) === undefined) refuseBesideFramework(file);
  if (!force && !dryRun && !check && existsSync(file) && statSync(file).size > 0) {
    throw messageError("init.exists", file);
  }
  const policy = await choosePolicy(choices);
  if (policy === undefined) return exitWith("could-not-run");

  const review = await reviewFile({ ...target.config, policy }, file);
  await print(reviewText(file, review, portable));
  if (!review.sound) return reportUnsound();
  const expect = target.config.expect ? {} : { expect: [homePageExpectation(review.text)] };
  await target.save({ policy, ...output, ...expect });
  await writeOrPreview(file, review.text, flags);
  if (!isPreview(flags)) notice(msg("init.wrote", target.path, file));
}

/** Gives nothing when the user breaks off. */
async function choosePolicy(choices: Choices): Promise<Policy | undefined> {
  const { preset = [], sitemap: sitemaps, ...lists } = choices;
  if (preset.includes("block-all") && preset.length > 1) throw messageError("init.block-all");
  if (Object.keys(choices).length > 0)
    return joinPolicies([...preset.map((name) => PRESETS[name]), { ...lists, sitemaps }]);
  if (process.stdin.isTTY && process.stdout.isTTY) return (await import("../questions.ts")).askForPolicy();
  throw messageError("init.no-terminal", Object.keys(PRESETS).join(", "));
}

/** The one expectation that every site wants: Google's access to the home page stays as it is. */
function homePageExpectation(text: string): { agent: string } {
  return {
    agent: "Googlebot",
    [parse(text, { dialect: "google" }).isAllowed("/", "Googlebot") ? "allowed" : "disallowed"]: ["/"],
  };
}
