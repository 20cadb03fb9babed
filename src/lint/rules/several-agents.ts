import { toOctets, toText } from "../../core/octets.ts";
import { crawlerNamed } from "../../crawlers/directory.ts";
import { findRetired } from "../../crawlers/retired.ts";
import { listed, shortened } from "../../messages/phrases.ts";
import { valueSpan } from "../../syntax/document.ts";
import { rewriteLine } from "../../syntax/edits.ts";
import type { LintRule } from "../rule.ts";

export const severalAgents: LintRule = {
  name: "several-agents",
  explains: "line",
  fixes: "mend",
  summary: "One User-agent line lists several crawlers.",
  explanation:
    "A User-agent line takes one name. Some parsers read the first of a list and others none; none of those that were tried reads the rest.",
  example: {
    bad: "User-agent: GPTBot, CCBot\nDisallow: /\n",
    good: "User-agent: GPTBot\nUser-agent: CCBot\nDisallow: /\n",
  },

  *check({ document, lines }) {
    for (const line of lines) {
      const names = line.kind === "user-agent" ? namesListedIn(toText(line.value)) : [];
      if (names.length < 2) continue;
      yield {
        line,
        span: valueSpan(line),
        message: `A User-agent line takes one name, so this does not address ${listed(names.slice(1).map((name) => shortened(name)))}`,
        help: "Give each crawler a User-agent line of its own.",
        fix: () => [
          rewriteLine(
            document,
            line,
            names.map((name) => `${line.key}: ${toOctets(name)}`),
          ),
        ],
      };
    }
  },
};

function namesListedIn(value: string): string[] {
  // A whole header has commas and semicolons too.
  if (/\(|:\/\/|&\w+;|;\W*\d/.test(value) || crawlerNamed(value)) return [];
  const parts = value
    .split(/[,;|，、]| and /)
    .map((part) => part.trim())
    .filter(Boolean);
  if (parts.length > 1) return parts;
  const words = value.split(/[\s/]+/).filter((word) => word !== "and" && word !== "&");
  const isName = (word: string): boolean =>
    crawlerNamed(word) !== undefined || findRetired(word) !== undefined || /.{3}bot$/i.test(word);
  return words.every(isName) ? words : [];
}
