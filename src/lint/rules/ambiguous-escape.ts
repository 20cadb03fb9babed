import { rfc9309 } from "../../core/dialects/rfc9309.ts";
import { isRule } from "../../syntax/document.ts";
import type { LintRule } from "../rule.ts";

/** An escaped slash or asterisk, or an escape of a character that needs none. */
const AMBIGUOUS = /%(?:2[ADEF]|3\d|[46][1-9A-F]|[57][\dA]|5F|7E)/gi;

export const ambiguousEscape: LintRule = {
  name: "ambiguous-escape",
  summary: "Parsers disagree about an escape in a path.",
  explanation:
    "Python's `urllib.robotparser` takes `%2F` for a `/`; the others keep the two apart. RFC 9309 takes `%7E` for `~`, `%41` for `A` and `%2A` for a literal `*`; Google does not. Nothing is reported when the file also has the rule in the other spelling.",
  example: {
    bad: "User-agent: *\nDisallow: /%7Eold/\n",
    good: "User-agent: *\nDisallow: /%7Eold/\nDisallow: /~old/\n",
  },

  *check({ lines }) {
    const rules = lines.filter(isRule);
    const values = new Set(rules.map(({ value }) => value));
    for (const line of rules) {
      const [match] = line.value.includes("%") ? line.value.matchAll(AMBIGUOUS) : [];
      if (!match || values.has(line.value.replace(AMBIGUOUS, decodeURIComponent))) continue;
      const character = decodeURIComponent(match[0]);
      const start = line.valueStart + match.index;
      yield {
        line,
        span: { start, end: start + match[0].length },
        message: `Parsers disagree on whether \`${match[0]}\` also matches \`${character}\``,
        effect: `Googlebot matches only a URL that is written with \`${match[0].toUpperCase()}\`; ${character === "/" ? "Python's urllib.robotparser" : rfc9309.reader} matches both.`,
        help: "Write it as the site's links do. If they use both spellings, give a rule for each.",
      };
    }
  },
};
