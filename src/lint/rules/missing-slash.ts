import { isRooted } from "../../core/dialects/rfc9309.ts";
import { quoted } from "../../messages/phrases.ts";
import { isRule, valueSpan } from "../../syntax/document.ts";
import { replace } from "../../syntax/edits.ts";
import type { LintRule } from "../rule.ts";

export const missingSlash: LintRule = {
  name: "missing-slash",
  explains: "line",
  fixes: "mend",
  summary: "A path does not start with `/`.",
  explanation:
    "Rules are matched from the start of the URL's path, which is always `/`. One that starts with anything but `/` or `*` matches nothing. A value that looks like a query or a file type is mended with `/*`.",
  example: { bad: "User-agent: *\nDisallow: admin/\n", good: "User-agent: *\nDisallow: /admin/\n" },

  *check({ lines }) {
    for (const line of lines.filter(isRule)) {
      if (line.value === "" || isRooted(line.value)) continue;
      const path = rooted(line.value);
      yield {
        line,
        span: valueSpan(line),
        message: `${quoted(line.value)} does not start with \`/\`, so it matches nothing`,
        help: path
          ? "Start the path with `/`."
          : "Write `/` for the whole site, or leave the value empty for none of it.",
        fix: path ? () => [replace(valueSpan(line), path)] : undefined,
      };
    }
  },
};

function rooted(value: string): string | undefined {
  if (/^(?:all|none|nothing|everything|yes|no|[^\w\x80-\xFF]+)$/i.test(value) && value !== "?") return undefined;
  // A variable, a list or a quotation is no path with its slash left off.
  if (/^(?:[$@{[(<"'`]|%(?![\dA-F]{2}))/i.test(value)) return undefined;
  // The colon was typed twice.
  if (/^:[ \t]*\//.test(value)) return ` ${value.slice(value.indexOf("/"))}`;
  if (/^(?:[?&;]|\w+=|\.\w{1,5}\$?$)/.test(value)) return `/*${value}`;
  return `/${value.replaceAll("\\", "/").replace(/^\.{0,2}\//, "")}`;
}
