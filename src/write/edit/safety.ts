import { Budget, type RobotsFile } from "../../model/analysis/index.ts";
import { ALL_DIALECTS } from "../../parser/index.ts";
import { isSameInMajorDialects, movesTowardStandard } from "./equivalence.ts";
import { type Harm, harmOf } from "./harm.ts";
import { onceUnblocked } from "./paused-lines.ts";
import { whyLeftAlone } from "./refusal.ts";

/**
 * From best to worst:
 * - `safe`: no verdict and no setting changes in a major dialect, and the others move only toward the standard.
 * - `affects-minor`: nothing changes in a major dialect.
 * - `affects-major`: something does, or the opposite could not be proved.
 * - `harmful`: it blocks a search engine or the stylesheets and scripts that one needs, or it lifts the owner's ban on a crawler.
 * - `refused`: the file is not a plain robots.txt, or would no longer be one.
 */
export type Safety = "safe" | "affects-minor" | "affects-major" | "harmful" | "refused";

export interface Judgement {
  readonly safety: Safety;
  readonly harm?: Harm;
  /** The work that it took, for callers that judge many edits. */
  readonly steps: number;
}

/**
 * The one decision on whether an edit is safe. It has a budget of its own and depends on nothing but the two files,
 * so every front end gets the same answer.
 */
export function judgeEdit(before: RobotsFile, after: RobotsFile, fileName?: string): Judgement {
  if (!isEditable(before, fileName) || whyLeftAlone(after.document)) return { safety: "refused", steps: 0 };
  const budget = new Budget();
  if (!isSameInMajorDialects(before, after, budget)) {
    const harm = harmOf(before, after);
    return harm ? { safety: "harmful", harm, steps: budget.used } : { safety: "affects-major", steps: budget.used };
  }
  // A rule that is redundant now may be needed by a crawler whose name is paused in its group.
  const [was, is] = [onceUnblocked(before), onceUnblocked(after)];
  if (was !== before && !isSameInMajorDialects(was, is, budget)) return { safety: "affects-major", steps: budget.used };
  const others = ALL_DIALECTS.filter(({ tier }) => tier !== "major");
  const isSafe = others.every((dialect) => movesTowardStandard(dialect, before, after, budget));
  return { safety: isSafe ? "safe" : "affects-minor", steps: budget.used };
}

export const keepsMajorDialects = ({ safety }: Judgement): boolean => safety === "safe" || safety === "affects-minor";

/** A UTF-16 file may be converted, if that makes a plain robots.txt of it. */
export function isEditable({ document }: RobotsFile, fileName?: string): boolean {
  const refusal = whyLeftAlone(document, fileName);
  return refusal === undefined || refusal.code === "utf-16";
}
