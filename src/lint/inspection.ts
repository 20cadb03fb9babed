import { Budget } from "../analysis/budget.ts";
import type { RobotsFile } from "../analysis/robots-file.ts";
import type { Severity } from "../findings/finding.ts";
import { suppressor } from "../findings/suppressions.ts";
import { type Block, blocksOf } from "../syntax/blocks.ts";
import { isEmpty, type Line } from "../syntax/document.ts";
import type { LintOptions } from "./options.ts";
import type { LintRule, Problem } from "./rule.ts";
import { RULE_NAMES, RULES } from "./rules/index.ts";

export type GradedProblem = Problem & { readonly severity: Severity };

const STEPS_FOR_A_RULE = 12_000_000;

/** Runs the rules on one version of a file, each at most once. */
export class Inspection {
  readonly file: RobotsFile;
  readonly #options: LintOptions;
  readonly #blocks: readonly Block[];
  readonly #isSuppressed: (rule: string, line: number) => boolean;
  readonly #problems = new Map<LintRule, Problem[]>();
  /** The rules that explain a line or the file run in order, since each takes lines away from the next. */
  readonly #explainers = RULES.filter(({ explains }) => explains);
  #lines: readonly Line[];
  #isExplained = false;

  constructor(file: RobotsFile, options: LintOptions) {
    this.file = file;
    this.#options = options;
    this.#blocks = blocksOf(file.document);
    this.#isSuppressed = suppressor(file.document);
    this.#lines = file.document.lines.filter((line) => !isEmpty(line));
  }

  /** The rule's problems, at the severity that the user wants, without the ones that they silenced. */
  problems(rule: LintRule): GradedProblem[] {
    const { rules = {}, portable } = this.#options;
    const setting = rules[rule.name];
    if (setting === "off" || (rule.portable && !portable && setting === undefined)) return [];
    return this.#run(rule)
      .filter(({ line }) => !this.#isSuppressed(rule.name, line.number))
      .map((problem) => ({ ...problem, severity: setting ?? problem.severity ?? rule.severity }));
  }

  /** A rule that is turned off still explains its lines, so that no other rule reports them in its place. */
  #run(rule: LintRule): Problem[] {
    while (!this.#problems.has(rule)) {
      const next = this.#explainers.shift() ?? rule;
      const problems = this.#isExplained ? [] : this.#check(next);
      this.#problems.set(next, problems);
      if (next.explains === "file") this.#isExplained ||= problems.length > 0;
      if (next.explains === "line" && problems.length > 0) {
        const faulty = new Set(problems.filter(({ severity }) => severity !== "info").map(({ line }) => line));
        this.#lines = this.#lines.filter((line) => !faulty.has(line));
      }
    }
    return this.#problems.get(rule) as Problem[];
  }

  #check(rule: LintRule): Problem[] {
    const { file } = this;
    const { fileName, encoding } = this.#options;
    const context = { file, document: file.document, blocks: this.#blocks, lines: this.#lines, fileName, encoding };
    return [...rule.check({ ...context, budget: new Budget(STEPS_FOR_A_RULE), ruleNames: RULE_NAMES })];
  }
}
