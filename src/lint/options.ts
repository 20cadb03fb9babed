import type { Severity } from "../findings/finding.ts";
import { didYouMean } from "../messages/phrases.ts";
import { RULE_NAMES } from "./rules/index.ts";

export type RuleSetting = Severity | "off";

export interface LintOptions {
  /** Adds the advice that makes a file read alike in old and new parsers. */
  readonly portable?: boolean | undefined;
  /** Changes a rule's severity, or turns it off. */
  readonly rules?: Readonly<Record<string, RuleSetting | undefined>> | undefined;
  /** The file's name or path, to check that crawlers will find it. */
  readonly fileName?: string | undefined;
  /** The encoding to convert from, as `TextDecoder` names it, when the file is not UTF-8. */
  readonly encoding?: string | undefined;
}

export interface FixOptions extends LintOptions {
  /** Also applies the fixes that change what some crawler may fetch. */
  readonly unsafe?: boolean | undefined;
}

export const RULE_SETTINGS: readonly RuleSetting[] = ["error", "warning", "info", "off"];

export function checkOptions({ rules = {}, encoding }: LintOptions): void {
  for (const [name, setting] of Object.entries(rules)) {
    if (!RULE_NAMES.includes(name)) throw new TypeError(`Unknown rule "${name}".${didYouMean(name, RULE_NAMES)}`);
    if (setting !== undefined && !RULE_SETTINGS.includes(setting))
      throw new TypeError(`Set "${name}" to one of ${RULE_SETTINGS.join(", ")}`);
  }
  try {
    new TextDecoder(encoding);
  } catch {
    throw new TypeError(
      `Unknown encoding "${encoding}". Use a name such as gbk (Windows's 936), big5, shift_jis or windows-1251`,
    );
  }
}
