import { cancel, intro, isCancel, multiselect, outro, select, text } from "@clack/prompts";
import { itemsIn, policyBlocking, STARTING_POINTS, UNWANTED } from "../generate/answers.ts";
import { checkPolicy, type Policy, PolicyError } from "../generate/policy.ts";
import { joinPolicies, PRESETS, type PresetName } from "../generate/presets.ts";
import { say, t } from "../messages/current.ts";
import { reasonOf } from "../messages/errors.ts";
import { msg } from "../messages/message.ts";

/** Asks a few questions on the terminal. Gives nothing when the user breaks off. */
export async function askForPolicy(): Promise<Policy | undefined> {
  intro(t("init.intro"));
  const answers: Policy[] = [];
  for (const ask of [askKind, askUnwanted, askPaths, askSitemaps]) {
    const answer = await ask();
    if (isCancel(answer)) {
      cancel(t("init.cancelled"));
      return undefined;
    }
    answers.push(answer as Policy);
    if (answer === PRESETS["block-all"]) break;
  }
  outro(t("init.outro"));
  return joinPolicies(answers);
}

async function askKind(): Promise<Policy | symbol> {
  const kind = await select({
    message: t("aside", msg("question.preset"), msg("init.keys-one")),
    showInstructions: false,
    options: STARTING_POINTS.map((value) => ({ value, label: t(`preset.${value}`) })),
  });
  return isCancel(kind) ? kind : PRESETS[kind as PresetName];
}

async function askUnwanted(): Promise<Policy | symbol> {
  const block = await multiselect({
    message: t("aside", msg("question.unwanted"), msg("init.keys-many")),
    showInstructions: false,
    options: UNWANTED.map((value) => ({ value, label: t(`unwanted.${value}`), hint: t(`unwanted.${value}.hint`) })),
    required: false,
  });
  return isCancel(block) ? block : { block: block as string[] };
}

function askPaths(): Promise<Policy | symbol> {
  return askList(t("init.paths"), "/admin/ /drafts/", policyBlocking);
}

function askSitemaps(): Promise<Policy | symbol> {
  return askList(t("init.sitemap"), "https://example.com/sitemap.xml", (sitemaps) => ({
    sitemaps,
  }));
}

async function askList(
  message: string,
  placeholder: string,
  toPolicy: (items: string[]) => Policy,
): Promise<Policy | symbol> {
  const policyFor = (answer = ""): Policy => toPolicy(itemsIn(answer));
  const validate = (answer: string | undefined): string | undefined => {
    try {
      checkPolicy(policyFor(answer));
      return undefined;
    } catch (error) {
      return say(error instanceof PolicyError ? error.fault.detail : reasonOf(error));
    }
  };
  const answer = await text({ message, placeholder, validate });
  return isCancel(answer) ? answer : policyFor(answer as string);
}
