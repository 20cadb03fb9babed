import { Budget } from "../analysis/budget.ts";
import { RobotsFile } from "../analysis/robots-file.ts";
import { type Input, SIZE_LIMIT } from "../core/octets.ts";
import { type Rewritten, rewrite } from "../edit/rewrite.ts";
import { isSafeRewrite, keepsMajorVerdicts } from "../edit/safety.ts";
import { applyEdits, type Edit } from "../syntax/edits.ts";
import { Inspection } from "./inspection.ts";
import { checkOptions, type FixOptions } from "./options.ts";
import type { LintRule } from "./rule.ts";
import { RULES } from "./rules/index.ts";

/** One fix can uncover another, but chains are short. The cap only guards against rules that undo each other. */
const MOST_SWEEPS = 25;
/** For proving one rule's fixes safe. Fixes that it does not reach stay unapplied. */
const STEPS_FOR_A_RULE = 30_000_000;

/**
 * The mended file, as the type that came in. Without `unsafe`, only fixes that are proved to change no verdict
 * in a major dialect are applied. A file over the size limit is returned as it is.
 */
export function fix<In extends Input>(input: In, options: FixOptions = {}): Rewritten<In> {
  checkOptions(options);
  return rewrite(input, (octets) => {
    let inspection = new Inspection(new RobotsFile(octets), options);
    for (let sweep = 0, before = ""; sweep < MOST_SWEEPS && before !== inspection.file.octets; sweep++) {
      before = inspection.file.octets;
      for (const rule of RULES) {
        const fixed = applyRule(inspection, rule, options);
        if (fixed.octets !== inspection.file.octets) inspection = new Inspection(fixed, options);
      }
    }
    return inspection.file.octets;
  });
}

function applyRule(inspection: Inspection, rule: LintRule, { unsafe }: FixOptions): RobotsFile {
  const { file } = inspection;
  if (rule.fixes === undefined || (rule.fixes === "guess" && !unsafe)) return file;
  const fixes = editsThatFit(inspection, rule);
  if (fixes.length === 0) return file;
  if (unsafe && rule.fixes !== "tidy") return new RobotsFile(applyEdits(file.octets, fixes));

  const isAcceptable = unsafe ? keepsMajorVerdicts : isSafeRewrite;
  const budget = new Budget(STEPS_FOR_A_RULE);
  let accepted = { fixes: fixes.slice(0, 0), file };
  // Tries all at once, then halves, down to single fixes.
  for (const pending = [fixes]; pending.length > 0 && budget.spend(file.octets.length * 16); ) {
    const batch = pending.pop() as typeof fixes;
    const together = [...accepted.fixes, ...batch];
    const candidate = new RobotsFile(applyEdits(file.octets, together));
    if (isAcceptable(accepted.file, candidate, budget)) accepted = { fixes: together, file: candidate };
    else if (batch.length > 1) pending.push(batch.slice(batch.length >> 1), batch.slice(0, batch.length >> 1));
  }
  return accepted.file;
}

/** The rule's fixes, up to the first that would push the file over the size limit and so cut off its end. */
function editsThatFit(inspection: Inspection, rule: LintRule): (readonly Edit[])[] {
  const fixes: (readonly Edit[])[] = [];
  let size = inspection.file.octets.length;
  for (const problem of inspection.problems(rule)) {
    const edits = problem.fix?.() ?? [];
    size += Math.max(
      0,
      edits.reduce((growth, { start, end, text }) => growth + text.length - (end - start), 0),
    );
    if (size > SIZE_LIMIT) break;
    if (edits.length > 0) fixes.push(edits);
  }
  return fixes;
}
