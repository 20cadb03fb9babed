import { rfc9309 } from "../../core/dialects/rfc9309.ts";
import { crawlerNamed, SEARCH_ENGINES } from "../../crawlers/directory.ts";
import { findRetired } from "../../crawlers/retired.ts";
import { valueSpan } from "../../syntax/document.ts";
import { insertAfter } from "../../syntax/edits.ts";
import type { LintRule } from "../rule.ts";

export const retiredAgent: LintRule = {
  name: "retired-agent",
  fixes: "guess",
  summary: "A group names a crawler that has been retired.",
  explanation:
    "The crawler that took over its work goes by another name, and is not known to obey the old one. Nothing is reported when the file names the successor too. It is an info when the name has no successor, or the successor still falls back to it. The fix adds the new name beside the old.",
  example: {
    bad: "User-agent: anthropic-ai\nDisallow: /\n",
    good: "User-agent: anthropic-ai\nUser-agent: ClaudeBot\nDisallow: /\n",
  },

  *check({ file, document, lines }) {
    const { index } = file.reading(rfc9309);
    for (const line of lines) {
      const retired = line.kind === "user-agent" ? findRetired(line.value) : undefined;
      if (!retired || index.has(retired.successor?.toLowerCase() ?? "")) continue;
      const successor = crawlerNamed(retired.successor ?? "");
      const isInherited = successor?.fallbacks.some((name) => findRetired(name) === retired);
      // Rules for one part of a search engine must not be handed to all of it.
      const canAdd = successor && !isInherited && !SEARCH_ENGINES.includes(successor);
      yield {
        line,
        span: valueSpan(line),
        cause: retired.name,
        severity: successor && !isInherited ? "warning" : "info",
        message: `${retired.name} is retired${successor ? `, and its work is now done by ${successor.name}` : ""}`,
        help: successor ? `Name \`${successor.name}\` if the rules are meant for it.` : "Remove the name.",
        fix: canAdd ? () => [insertAfter(document, line, [`${line.key}: ${successor.name}`])] : undefined,
      };
    }
  },
};
