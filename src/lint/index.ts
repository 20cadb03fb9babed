import type { Choice as ChoiceData } from "../findings/finding.ts";
import type { Rendered } from "../messages/message.ts";

export type { Example, Place, Severity, Suggestion } from "../findings/finding.ts";
export type { RuleSetting } from "../findings/grading.ts";
export type { Language } from "../messages/languages.ts";
export { fix } from "./fix.ts";
export { type Finding, lint } from "./lint.ts";
export type { FixOptions, LintOptions } from "./options.ts";
export type Choice = Rendered<ChoiceData>;
