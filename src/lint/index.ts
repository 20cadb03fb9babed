export type { Example, Finding, Place, Severity, Suggestion } from "../findings/finding.ts";
export { fix } from "./fix.ts";
export { lint } from "./lint.ts";
export type { FixOptions, LintOptions, RuleSetting } from "./options.ts";
