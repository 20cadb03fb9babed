import { quoted } from "../../messages/phrases.ts";
import { directiveNamed } from "../../syntax/directives.ts";
import { keySpan } from "../../syntax/document.ts";
import { replace } from "../../syntax/edits.ts";
import { nearestDirective } from "../../syntax/intent.ts";
import type { LintRule } from "../rule.ts";

export const misspeltKey: LintRule = {
  name: "misspelt-key",
  explains: "line",
  fixes: "mend",
  summary: "A key is misspelt.",
  explanation:
    "Google forgives a short list of typos, such as `Disalow` and `Useragent`. Yandex and most parsers forgive none, and skip the line. A skipped User-agent line hands its rules to the group above. A key that does not decide access gives a warning.",
  example: { bad: "User-agent: *\nDissalow: /admin/\n", good: "User-agent: *\nDisallow: /admin/\n" },

  *check({ lines }) {
    for (const line of lines) {
      if (!line.hasColon || directiveNamed(line.key)) continue;
      const directive = nearestDirective(line.key) ?? (/^[\w-]+$/.test(line.key) ? line.directive : undefined);
      if (!directive) continue;
      const lookalike = /[\x80-\xFF]/.test(line.key) ? ": it holds a character that is not ASCII" : "";
      yield {
        line,
        span: keySpan(line),
        ...(directive.isSetting && { severity: "warning" as const }),
        cause: directive.key,
        message: `${quoted(line.key)} is not quite \`${directive.key}\`${lookalike}`,
        help: `Write \`${directive.key}\`.`,
        fix: () => [replace(keySpan(line), directive.key)],
      };
    }
  },
};
