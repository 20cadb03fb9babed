import { Budget } from "../analysis/budget.ts";
import { RobotsFile } from "../analysis/robots-file.ts";
import { groupBy } from "../core/collections.ts";
import { type Input, toText } from "../core/octets.ts";
import { isSafeRewrite } from "../edit/safety.ts";
import type { Finding, Place } from "../findings/finding.ts";
import { contentSpan, type Line, type Span } from "../syntax/document.ts";
import { applyEdits } from "../syntax/edits.ts";
import { effectOfFixing } from "./effects.ts";
import { type GradedProblem, Inspection } from "./inspection.ts";
import { checkOptions, type LintOptions } from "./options.ts";
import { type LintRule, WHOLE_FILE } from "./rule.ts";
import { RULES } from "./rules/index.ts";
import { changedLines } from "./suggestions.ts";

/** More like errors or warnings than this become one finding. Like infos always do. */
const MOST_APART = 3;
const SEVERITY_ORDER = ["error", "warning", "info"];

/** What is wrong with a robots.txt, in file order. No content makes it throw. */
export function lint(input: Input, options: LintOptions = {}): Finding[] {
  checkOptions(options);
  const file = RobotsFile.from(input);
  const inspection = new Inspection(file, options);
  const batches = RULES.flatMap((rule) => batchesOf(inspection.problems(rule)).map((problems) => ({ rule, problems })));

  // The gravest get first call on the budget for working out effects.
  const budget = new Budget();
  return batches
    .sort((a, b) => SEVERITY_ORDER.indexOf(a.problems[0].severity) - SEVERITY_ORDER.indexOf(b.problems[0].severity))
    .map(({ rule, problems }) => toFinding(file, rule, problems, budget))
    .sort((a, b) => a.line - b.line || a.column - b.column);
}

type Batch = [GradedProblem, ...GradedProblem[]];

function batchesOf(problems: readonly GradedProblem[]): Batch[] {
  const inOrder = problems.toSorted((a, b) => a.line.number - b.line.number);
  return [...groupBy(inOrder, ({ severity, cause }) => `${severity} ${cause}`).values()].flatMap((like) =>
    like.length > MOST_APART || like[0].severity === "info" || like[0].cause === WHOLE_FILE
      ? [like]
      : like.map((problem): Batch => [problem]),
  );
}

function toFinding(file: RobotsFile, rule: LintRule, [problem, ...repeats]: Batch, budget: Budget): Finding {
  const { severity, message, help, effect, example, related } = problem;
  return {
    rule: rule.name,
    severity,
    ...placeOf(file, problem.line, problem.span),
    message,
    help,
    ...tryFix(file, rule, problem, budget),
    ...(effect && { effect }),
    ...(example && { example }),
    ...(related && { related: { ...placeOf(file, related.line), message: related.message } }),
    repeats: repeats.map(({ line, span }) => placeOf(file, line, span)),
  };
}

/** Applies a problem's fix to a copy, to see what to suggest and what the problem causes. */
function tryFix(file: RobotsFile, rule: LintRule, problem: GradedProblem, budget: Budget): Partial<Finding> {
  const edits = problem.fix?.() ?? [];
  if (edits.length === 0) return {};
  const fixed = new RobotsFile(applyEdits(file.octets, [edits]));
  const canAnalyse = budget.spend(file.octets.length * 8);
  const found = canAnalyse ? effectOfFixing(file, fixed, budget) : undefined;
  const safe = canAnalyse && rule.fixes !== "guess" && found?.isMinor !== false && isSafeRewrite(file, fixed, budget);
  // Such a fix is never applied.
  if (rule.fixes === "tidy" && found?.isMinor === false) return {};
  return {
    ...(found && { effect: found.effect, example: found.example }),
    suggestion: { ...changedLines(file.octets, fixed.octets), safe },
  };
}

function placeOf({ octets }: RobotsFile, line: Line, { start, end }: Span = contentSpan(line)): Place {
  const column = toText(octets.slice(line.start, start)).length + 1;
  return { line: line.number, column, endColumn: column + toText(octets.slice(start, end)).length };
}
