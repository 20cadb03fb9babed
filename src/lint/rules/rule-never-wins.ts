import { overruledLines } from "../../analysis/dead-rules.ts";
import { exampleFor } from "../../analysis/examples.ts";
import { ANY_PATH, wordsOf } from "../../analysis/words.ts";
import { google } from "../../core/dialects/google.ts";
import { rfc9309 } from "../../core/dialects/rfc9309.ts";
import { yandex } from "../../core/dialects/yandex.ts";
import { shownUrl } from "../../messages/phrases.ts";
import { lineAt } from "../../syntax/document.ts";
import { keepOneOf } from "../conflicts.ts";
import type { LintRule } from "../rule.ts";

export const ruleNeverWins: LintRule = {
  name: "rule-never-wins",
  isCostly: true,
  summary: "A rule is overruled on every URL that it matches.",
  explanation:
    "The longest matching rule wins, wherever it stands, and Allow wins a tie (RFC 9309 section 2.2.2). This rule always meets an opposite one that is at least as long. For the standard and for Google that is proved, not sampled. Yandex does not count `*` and `$`, so it may disagree. Only the owner knows which of the two lines is meant, so both removals are offered and neither is applied.",
  example: { bad: "User-agent: *\nAllow: /offers\nDisallow: /offers\n", good: "User-agent: *\nAllow: /offers\n" },

  *check({ file, document, lines, budget }) {
    const overruled = overruledLines(file, rfc9309, budget);
    if (overruled.size === 0) return;
    const alsoForGoogle = overruledLines(file, google, budget);
    const alsoForYandex = overruledLines(file, yandex, budget);
    for (const line of lines) {
      const winnerLine = overruled.get(line.number);
      if (winnerLine === undefined || !alsoForGoogle.has(line.number)) continue;
      const winner = lineAt(document, winnerLine);
      const allowed = winner.kind === "allow";
      const [word = ANY_PATH] = rfc9309.rules(!allowed, line.value, line.number).flatMap(wordsOf);
      const path = exampleFor(word, () => true, budget) ?? word;
      const isUniversal = alsoForYandex.has(line.number);
      yield {
        line,
        message: `This ${line.directive?.key} never decides anything${isUniversal ? "" : " for Google, though it can for Yandex"}`,
        effect: `By the standard, and for Google, this group's crawlers ${allowed ? "may" : "may not"} fetch ${shownUrl(path)} all the same.`,
        related: {
          line: winner,
          message: winner.value.length > line.value.length ? "this is longer, so it wins" : "in a tie, Allow wins",
        },
        help: "Remove the one of the two that you do not mean.",
        choices: keepOneOf(line, winner),
      };
    }
  },
};
