import type { Outcome } from "../analysis/expectations.ts";
import { hasFailed } from "../analysis/expectations.ts";
import { groupBy } from "../core/collections.ts";
import { counted, crawlerList } from "../messages/phrases.ts";
import { lines, paint, visible } from "./terminal.ts";
import { because, verdictWord } from "./verdicts.ts";

/** Each failure with its deciding line, and a count. Crawlers that fail alike are listed together. */
export function outcomesText(name: string, outcomes: readonly Outcome[]): string {
  const failures = outcomes.filter(hasFailed);
  const alike = groupBy(failures, ({ url, allowed, line, groupLine }) => `${url} ${allowed} ${line} ${groupLine}`);
  const total = counted(outcomes.length, "expectation");
  return lines(
    [...alike.values()].flatMap((all) => {
      const [first] = all;
      const who = crawlerList(all.map(({ agent }) => agent));
      return [
        `${paint(["red", "bold"], "failed")}  ${visible(first.url)} should be ${first.expected ? "allowed" : "disallowed"} for ${visible(who)}`,
        `        but is ${verdictWord(first.allowed)}: ${because(first)}`,
      ];
    }),
    failures.length > 0
      ? `${visible(name)} fails ${failures.length} of ${total}.`
      : paint("green", `${visible(name)} meets ${total}.`),
  );
}
