import { didYouMean, english, msg, sentences } from "../../messages/index.ts";
import type { Expectation, SourceOptions } from "../../model/analysis/index.ts";
import type { DirectoryOptions } from "../../model/crawlers/index.ts";
import type { RuleSettings } from "./grading.ts";
import { RULE_SETTINGS } from "./grading.ts";
import { isRuleName, RULE_NAMES } from "./rule-names.ts";

export interface LintOptions extends DirectoryOptions, SourceOptions {
  /** Adds the advice that makes a file read alike in old and new parsers. */
  readonly portable?: boolean | undefined;
  /** Changes a rule's severity, or turns it off. */
  readonly rules?: RuleSettings | undefined;
  /** A fix that would break one of these is left to the owner. */
  readonly expect?: readonly Expectation[] | undefined;

  /** The encoding to convert from, as `TextDecoder` names it, when the file is not UTF-8. */
  readonly encoding?: string | undefined;
}

export interface FixOptions extends LintOptions {
  /** Also applies the fixes that change what some crawler may fetch, except those that the owner must choose. */
  readonly unsafe?: boolean | undefined;
}

export function checkOptions({ rules = {}, encoding }: LintOptions): void {
  for (const [name, setting] of Object.entries(rules)) {
    if (!isRuleName(name))
      throw new TypeError(english(sentences(`Unknown rule "${name}".`, didYouMean(name, RULE_NAMES))));
    if (setting !== undefined && !RULE_SETTINGS.includes(setting))
      throw new TypeError(`Set "${name}" to one of ${RULE_SETTINGS.join(", ")}`);
  }
  try {
    new TextDecoder(encoding);
  } catch {
    const reason = msg("unknown-encoding", String(encoding));
    throw Object.assign(new TypeError(english(reason)), { reason });
  }
}
