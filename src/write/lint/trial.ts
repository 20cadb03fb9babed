/** Tries fixes on a copy of the file. `lint`, `fix` and the editors all go by the outcome. */

import type { Message } from "../../messages/index.ts";
import { Budget, brokenExpectation, type Tested } from "../../model/analysis/index.ts";
import type { Edit } from "../../model/syntax/index.ts";
import { type Harm, judgeEdit, keepsMajorDialects, touchedBlock } from "../edit/index.ts";
import { contradictionsIn } from "./conflicts.ts";
import type { GradedProblem, Inspection } from "./inspection.ts";
import type { FixKind, Problem } from "./rule.ts";
import { blockedAssets } from "./rules/blocked-assets.ts";
import { type LintRule, RULES } from "./rules/index.ts";
import { ruleNeverWins } from "./rules/rule-never-wins.ts";

export type Risk =
  | Harm
  | { readonly code: "breaks-expectation"; readonly broken: Tested }
  | { readonly code: "new-problem"; readonly rule: string; readonly message: Message };

export interface Trial {
  /** `safe`: a plain `--fix` applies it. `unsafe`: `--unsafe` does. `choice`: only the owner may. `never`: it is not offered. */
  readonly use: "safe" | "unsafe" | "choice" | "never";
  readonly risk?: Risk;
  readonly after: Inspection;
}

/** One fix can uncover another fault in its line, but chains are short. */
const MAX_FOLLOW_UPS = 8;
/** The cost of reading one byte again, in every dialect and by every rule. */
const STEPS_PER_BYTE = 40;

/** How many trials a caller may run: hundreds on a small file, and a few on one at the size limit. */
export const trialBudget = (): Budget => new Budget(60_000_000);

/** Applies fixes, and then those for the errors that they uncover, and judges the result. The work is charged to `budget`. */
export function tryFixes(
  before: Inspection,
  kind: FixKind | undefined,
  fixes: readonly (readonly Edit[])[],
  budget?: Budget,
): Trial {
  let after = before.after(fixes);
  let isGuess = kind === "guess";
  let uncovered = newProblems(before, after);
  for (let round = 0; uncovered && round < MAX_FOLLOW_UPS; round++) {
    const followUps = uncovered.problems.map(({ fix }) => fix?.() ?? []).filter(({ length }) => length > 0);
    if (followUps.length === 0) break;
    isGuess ||= uncovered.rule.fixes === "guess";
    after = after.after(followUps);
    uncovered = newProblems(before, after);
  }

  const judgement = judgeEdit(before.file, after.file, before.options.fileName);
  const { safety, harm, steps } = judgement;
  budget?.spend(steps + after.file.octets.length * STEPS_PER_BYTE);
  if (touchedBlock(before.file.document, after.file.document)) return { use: "never", after };
  if (safety === "refused" || (kind === "tidy" && !keepsMajorDialects(judgement))) return { use: "never", after };
  const [problem] = uncovered?.problems ?? [];
  const broken = brokenExpectation(before.file, after.file, before.options.expect ?? []);
  const risk: Risk | undefined =
    harm ??
    (broken && { code: "breaks-expectation", broken }) ??
    (uncovered && problem && { code: "new-problem", rule: uncovered.rule.name, message: problem.message });
  if (risk) return { use: "choice", risk, after };
  return { use: safety === "safe" && !isGuess ? "safe" : "unsafe", after };
}

/** A problem's fix or its choices, each with its trial. Those that are never offered are left out. */
export function offersFor(
  inspection: Inspection,
  rule: LintRule,
  { fix, choices, help }: Problem,
  budget?: Budget,
): (Trial & { readonly title: Message })[] {
  const options = choices ?? (fix ? [{ title: help, edits: fix }] : []);
  return options.flatMap((option) => {
    const edits = option.edits();
    const trial = edits.length > 0 ? tryFixes(inspection, rule.fixes, [edits], budget) : undefined;
    if (!trial || trial.use === "never") return [];
    return { ...trial, use: choices ? "choice" : trial.use, title: option.title };
  });
}

/** Finds the first rule whose number of serious problems grew. It prefers the problems on lines that were not reported before. */
function newProblems(before: Inspection, after: Inspection): { rule: LintRule; problems: GradedProblem[] } | undefined {
  for (const rule of RULES) {
    // A fix must not settle a conflict between two lines by making the one cancel the other.
    const isNewConflict = rule === ruleNeverWins && contradictionsIn(after.blocks) > contradictionsIn(before.blocks);
    if (rule.isCostly && !isNewConflict && before.options.rules?.[rule.name] !== "error") continue;
    const seriousIn = (inspection: Inspection): GradedProblem[] =>
      inspection
        .problems(rule)
        .filter(({ severity }) => severity === "error" || rule === blockedAssets || isNewConflict);
    const [was, is] = [seriousIn(before), seriousIn(after)];
    if (is.length <= was.length) continue;
    const known = new Set(was.map(({ line }) => line.content));
    const unknown = is.filter(({ line }) => !known.has(line.content));
    return { rule, problems: unknown.length > 0 ? unknown : is };
  }
  return undefined;
}
