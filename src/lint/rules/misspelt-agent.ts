import { leadingToken, rfc9309 } from "../../core/dialects/rfc9309.ts";
import { toText } from "../../core/octets.ts";
import { crawlerNamed } from "../../crawlers/directory.ts";
import { meantCrawler } from "../../crawlers/meant-crawler.ts";
import { msg } from "../../messages/message.ts";
import { quoted } from "../../messages/phrases.ts";
import { valueSpan } from "../../syntax/document.ts";
import { replace } from "../../syntax/edits.ts";
import type { LintRule } from "../rule.ts";

export const misspeltAgent: LintRule = {
  name: "misspelt-agent",
  explains: "line",
  fixes: "guess",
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
          ? msg("misspelt-agent.another", quoted(line.value), readAs.name, meant)
          : msg("misspelt-agent", quoted(line.value), meant),
        help: msg("misspelt-agent.help", meant),
        fix: () => [replace(valueSpan(line), meant)],
      };
    }
  },
};
