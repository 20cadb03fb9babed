export type { Choice, Example, LintFinding as Finding, Place, Severity, Suggestion } from "../findings/finding.ts";
export type { RuleSetting } from "../findings/grading.ts";
export { fix } from "./fix.ts";
export { lint } from "./lint.ts";
export type { FixOptions, LintOptions } from "./options.ts";
