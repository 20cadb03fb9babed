import { Budget } from "../analysis/budget.ts";
import { RobotsFile } from "../analysis/robots-file.ts";
import { SIZE_LIMIT, toText } from "../core/octets.ts";
import { isSafeRewrite, keepsMajorVerdicts } from "../edit/safety.ts";
import { format } from "../format/index.ts";
import { fix } from "../lint/fix.ts";
import { Inspection } from "../lint/inspection.ts";
import type { FixOptions, LintOptions } from "../lint/options.ts";
import { RULE_NAMES, RULES } from "../lint/rules/index.ts";
import { applyEdits, type Edit, insertBefore } from "../syntax/edits.ts";
import { changeBetween, type TextChange } from "./positions.ts";

export interface QuickFix {
  readonly title: string;
  readonly change: TextChange;
  /** It changes no verdict in a major dialect. */
  readonly safe: boolean;
}

/** The fix for one rule's problem on one line, counted from 0, if it has one. */
export function quickFix(text: string, ruleName: string, line: number, options: LintOptions): QuickFix | undefined {
  const file = RobotsFile.from(text);
  const rule = RULES.find(({ name }) => name === ruleName);
  const problem = rule && new Inspection(file, options).problems(rule).find((each) => each.line.number === line + 1);
  const fixed = edited(file, problem?.fix?.() ?? []);
  const change = fixed && changeBetween(text, toText(fixed.octets));
  if (!problem || !change || (rule?.fixes === "tidy" && !keepsMajorVerdicts(file, fixed))) return undefined;
  return {
    title: problem.help.replace(/\.$/, ""),
    change,
    safe: rule?.fixes !== "guess" && isSafeRewrite(file, fixed, new Budget(5_000_000)),
  };
}

/** Every fix of one rule, whatever it changes. */
export function fixRule(text: string, ruleName: string, options: LintOptions): TextChange | undefined {
  const others = RULE_NAMES.filter((name) => name !== ruleName).map((name) => [name, "off"]);
  return fixAll(text, { ...options, unsafe: true, rules: { ...options.rules, ...Object.fromEntries(others) } });
}

export function fixAll(text: string, options: FixOptions): TextChange | undefined {
  return changeBetween(text, fix(text, options));
}

export function formatting(text: string): TextChange | undefined {
  return changeBetween(text, format(text));
}

/** A comment that silences a rule for a line. */
export function silence(text: string, ruleName: string, lineIndex: number): TextChange | undefined {
  const file = RobotsFile.from(text);
  const { document } = file;
  const line = document.lines[lineIndex];
  if (!line) return undefined;
  const comment = `# robotsmith-ignore ${ruleName}`;
  // A line of its own between User-agent lines would split the group for Yandex.
  const isInRun = line.kind === "user-agent" && document.lines[lineIndex - 1]?.kind === "user-agent";
  const silenced = edited(file, [
    isInRun ? { start: line.end, end: line.end, text: ` ${comment}` } : insertBefore(document, line, [comment]),
  ]);
  return silenced && changeBetween(text, toText(silenced.octets));
}

/** A file over the limit was not read whole, so it cannot be written back. */
function edited(file: RobotsFile, edits: readonly Edit[]): RobotsFile | undefined {
  const octets = applyEdits(file.octets, [edits]);
  return Math.max(file.octets.length, octets.length) > SIZE_LIMIT ? undefined : new RobotsFile(octets);
}
