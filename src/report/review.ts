import { hasFailed } from "../analysis/expectations.ts";
import type { Review } from "../generate/review.ts";
import { diffText, MOST_LISTED } from "./changes.ts";
import { findingsText } from "./findings-text.ts";
import { outcomesText } from "./outcomes.ts";
import { disagreementText } from "./summary.ts";
import { hanging, lines, paint, visible } from "./terminal.ts";

export function reviewText(file: string, review: Review): string {
  const { text, existing, difference, findings, outcomes, limits, caveats } = review;
  const source = { name: file, bytes: new TextEncoder().encode(text) };
  return [
    difference && existing !== "current" && diffText(difference, MOST_LISTED),
    findingsText(source, findings).slice(0, -1),
    limits.length > 0 && lines(paint("bold", "Not every reader can express this policy"), limits.map(disagreementText)),
    caveats.length > 0 && lines(caveats.map((caveat) => hanging(`${paint("yellow", "note:")} `, 6, visible(caveat)))),
    outcomes.some(hasFailed) && outcomesText("The policy", outcomes),
  ]
    .flatMap((block) => (block ? `${block}\n` : []))
    .join("");
}
