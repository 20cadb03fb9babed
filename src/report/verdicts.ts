import type { Side } from "../analysis/changes.ts";
import type { Explanation } from "../core/robots.ts";
import { shortened } from "../messages/phrases.ts";
import { paint, visible } from "./terminal.ts";

export function verdictWord(allowed: boolean): string {
  return allowed ? paint("green", "allowed") : paint("red", "disallowed");
}

/** `line 3 "Disallow: /admin/"`, or that no rule matches. */
export function decidingLine({ line, rule }: Pick<Side, "line" | "rule">): string {
  return line === null ? "no rule matches" : `line ${line} "${visible(shortened(rule ?? "", 120))}"`;
}

/** The deciding line and its group, or why there is none. */
export function because(explanation: Explanation): string {
  const { reason, group, groupLine } = explanation;
  if (reason === "robots-txt") return "/robots.txt itself is always allowed";
  if (reason === "no-group") return "no group applies";
  return `${decidingLine(explanation)} in the group for ${visible(shortened(group ?? ""))} (line ${groupLine})`;
}
