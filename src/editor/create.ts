import { policyBlocking } from "../generate/answers.ts";
import { generate } from "../generate/generate.ts";
import { PolicyError } from "../generate/policy.ts";
import { joinPolicies, PRESETS, type PresetName } from "../generate/presets.ts";
import { say, t } from "../messages/current.ts";
import { msg } from "../messages/message.ts";

export interface Answers {
  readonly preset: PresetName;
  readonly block: readonly string[];
  readonly paths: readonly string[];
  readonly sitemaps: readonly string[];
}

/** The file for a form's answers, or what is wrong with them. It has no policy file behind it, so it gets no heading. */
export function create({ preset, block, paths, sitemaps }: Answers): { text: string } | { fault: string } {
  try {
    const text = generate(joinPolicies([PRESETS[preset], { block, sitemaps }, policyBlocking(paths)]));
    return { text: text.slice(text.indexOf("\n\n") + 2) };
  } catch (error) {
    if (!(error instanceof PolicyError)) throw error;
    const { key, detail } = error.fault;
    if (key === undefined) return { fault: say(detail) };
    return { fault: t("labelled", key === "sitemaps" ? msg("create.sitemap") : msg("create.path"), detail) };
  }
}
