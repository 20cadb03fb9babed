import { existsSync, statSync } from "node:fs";
import { Command, Option } from "commander";
import { parse } from "../../core/robots.ts";
import type { Policy } from "../../generate/policy.ts";
import { joinPolicies, PRESETS, type PresetName } from "../../generate/presets.ts";
import { reviewText } from "../../report/review.ts";
import { refuseToReplace, reportUnsound, reviewFile } from "../build-file.ts";
import { CONFIG_NAME } from "../load-config.ts";
import { exitWith } from "../outcome.ts";
import { notice, print } from "../output.ts";
import { openForPolicy } from "../policy-file.ts";
import { frameworkRobotsTxt, robotsPathOf } from "../project.ts";
import { STDIN } from "../source.ts";
import { writeWhole } from "../write-file.ts";

interface Flags {
  readonly preset?: PresetName[];
  readonly disallow?: string[];
  readonly allow?: string[];
  readonly block?: string[];
  readonly sitemap?: string[];
  readonly out?: string;
  readonly force?: boolean;
}

export function initCommand(): Command {
  return new Command("init")
    .description(`start a ${CONFIG_NAME} and a robots.txt, from a few questions or from these options`)
    .addOption(new Option("--preset <name...>", "starting points, which can be combined").choices(Object.keys(PRESETS)))
    .option("--disallow <path...>", "paths to close")
    .option("--allow <path...>", "exceptions to those")
    .option("--block <name...>", "purposes or crawlers to keep out")
    .option("--sitemap <url...>", "the sitemaps' URLs")
    .option("--out <file>", "where the robots.txt goes; by default in public/ or static/ if there is one")
    .option("--force", "replace an existing policy and robots.txt")
    .action(init);
}

async function init({ out, force = false, ...choices }: Flags): Promise<void> {
  if (out === STDIN)
    throw new Error('--out takes a file. To print the result, run "robotsmith build --out -" afterwards');
  const target = await openForPolicy(undefined, force);
  const output = out === undefined ? {} : { output: out };
  const file = robotsPathOf({ path: target.path, config: { ...target.config, ...output } });
  await refuseToReplace(file, target.path);
  const rival = force || (out ?? target.config.output) ? undefined : frameworkRobotsTxt();
  if (rival)
    throw new Error(`${rival} makes this site's robots.txt already. Change that, or pass --out to write a second one`);
  if (!force && existsSync(file) && statSync(file).size > 0) {
    throw new Error(`${file} exists. "robotsmith import" turns it into a policy, and --force starts afresh`);
  }
  const policy = await choosePolicy(choices);
  if (policy === undefined) return exitWith("could-not-run");

  const review = await reviewFile({ ...target.config, policy }, file);
  await print(reviewText(file, review));
  if (!review.sound) return reportUnsound();
  const expect = target.config.expect ? {} : { expect: [homePageExpectation(review.text)] };
  await target.save({ policy, ...output, ...expect });
  await writeWhole(file, review.text);
  notice(`Wrote ${target.path} and ${file}. After a change to the policy, run "robotsmith build".`);
}

/** Gives nothing when the user breaks off. */
async function choosePolicy(choices: Omit<Flags, "out" | "force">): Promise<Policy | undefined> {
  const { preset = [], sitemap: sitemaps, ...lists } = choices;
  if (preset.includes("block-all") && preset.length > 1)
    throw new Error("the preset block-all cannot be combined with another");
  if (Object.keys(choices).length > 0)
    return joinPolicies([...preset.map((name) => PRESETS[name].policy), { ...lists, sitemaps }]);
  if (process.stdin.isTTY && process.stdout.isTTY) return (await import("../questions.ts")).askForPolicy();
  throw new Error(`there is no terminal to ask on. Pass --preset with one of ${Object.keys(PRESETS).join(", ")}`);
}

/** The one expectation that every site wants: Google's access to the home page stays as it is. */
function homePageExpectation(text: string): { agent: string } {
  return {
    agent: "Googlebot",
    [parse(text, { dialect: "google" }).isAllowed("/", "Googlebot") ? "allowed" : "disallowed"]: ["/"],
  };
}
