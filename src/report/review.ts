import { hasFailed } from "../analysis/expectations.ts";
import type { Review } from "../generate/review.ts";
import { t } from "../messages/current.ts";
import { msg } from "../messages/message.ts";
import { diffText, MOST_LISTED } from "./changes.ts";
import { findingsText } from "./findings-text.ts";
import { outcomesText } from "./outcomes.ts";
import { worthShowing } from "./sentences.ts";
import { disagreementText } from "./summary.ts";
import { hanging, lines, paint, shown } from "./terminal.ts";

export function reviewText(file: string, review: Review, showsMinorDialects: boolean): string {
  const { text, existing, difference, findings, outcomes, caveats } = review;
  const limits = worthShowing(review.limits, showsMinorDialects);
  const source = { name: file, bytes: new TextEncoder().encode(text) };
  return [
    difference && existing !== "current" && diffText(difference, MOST_LISTED),
    findingsText(source, findings).slice(0, -1),
    limits.length > 0 && lines(paint("bold", t("review.limits")), limits.map(disagreementText)),
    caveats.length > 0 &&
      lines(caveats.map((caveat) => hanging(paint("yellow", t("labelled", msg("label.note"), "")), shown(caveat)))),
    outcomes.some(hasFailed) && outcomesText(t("review.policy"), outcomes),
  ]
    .flatMap((block) => (block ? `${block}\n` : []))
    .join("");
}
