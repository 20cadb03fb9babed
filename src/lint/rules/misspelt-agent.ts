import { leadingToken, rfc9309 } from "../../core/dialects/rfc9309.ts";
import { toText } from "../../core/octets.ts";
import { crawlerNamed } from "../../crawlers/directory.ts";
import { meantCrawler } from "../../crawlers/meant-crawler.ts";
import { quoted } from "../../messages/phrases.ts";
import { valueSpan } from "../../syntax/document.ts";
import { replace } from "../../syntax/edits.ts";
import type { LintRule } from "../rule.ts";

export const misspeltAgent: LintRule = {
  name: "misspelt-agent",
  explains: "line",
  fixes: "guess",
  summary: "A name is a near miss of a known crawler's.",
  explanation:
    "A crawler looks for its exact name, so a group with a slip in it addresses nobody. Google reads a name only up to a space, so `Googlebot News` addresses Googlebot itself, which is an error. A near miss is left alone when the file also has the right name.",
  example: { bad: "User-agent: Googelbot\nDisallow: /drafts/\n", good: "User-agent: Googlebot\nDisallow: /drafts/\n" },

  *check({ file, lines }) {
    const { index } = file.reading(rfc9309);
    for (const line of lines) {
      if (line.kind !== "user-agent") continue;
      const [name = ""] = rfc9309.namesInValue(toText(line.value));
      const meant = meantCrawler(name);
      if (meant === undefined) continue;

      const readAs = crawlerNamed(leadingToken(line.value));
      const hitsAnother = readAs?.dialect === "google" && readAs.name !== meant;
      if (!hitsAnother && (readAs?.name === meant || index.has(meant.toLowerCase()))) continue;
      yield {
        line,
        span: valueSpan(line),
        cause: meant,
        ...(hitsAnother && { severity: "error" as const }),
        message: hitsAnother
          ? `Google reads ${quoted(line.value)} as ${readAs.name}, not as ${meant}`
          : `${quoted(line.value)} is not a known crawler, but ${meant} is`,
        help: `Write \`${meant}\`, if that is the crawler that you mean.`,
        fix: () => [replace(valueSpan(line), meant)],
      };
    }
  },
};
