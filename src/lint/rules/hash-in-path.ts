import { quoted } from "../../messages/phrases.ts";
import { isRule } from "../../syntax/document.ts";
import { replace } from "../../syntax/edits.ts";
import type { LintRule } from "../rule.ts";

export const hashInPath: LintRule = {
  name: "hash-in-path",
  explains: "line",
  fixes: "guess",
  summary: "A `#` cuts a path short.",
  explanation:
    "A `#` starts a comment even inside a path, so the rule is wider than it looks: `Disallow: /#/admin` closes the whole site, and is an error. A URL's fragment is never sent to a server, so no rule can be about it. A `#` that is part of a name is written `%23`.",
  example: { bad: "User-agent: *\nDisallow: /c#-notes\n", good: "User-agent: *\nDisallow: /c%23-notes\n" },

  *check({ lines }) {
    for (const line of lines.filter(isRule)) {
      const tail = /^[^ \t]+(?=[ \t]*$)/.exec(line.comment)?.[0];
      const touchesPath = line.value !== "" && line.valueEnd + line.comment.length === line.end;
      // With a space in it, it is a comment that merely lacks one in front.
      if (!touchesPath || tail === undefined) continue;
      const span = { start: line.valueEnd, end: line.valueEnd + tail.length };
      const closesSite = line.kind === "disallow" && /^[/*]+$/.test(line.value);
      // As in C# and F#. Anywhere else it is far more often a fragment.
      const isName = /[/_-][a-g]$/i.test(line.value);
      yield {
        line,
        span,
        ...(closesSite && { severity: "error" as const }),
        message: `\`#\` starts a comment, so this rule covers everything that starts with ${quoted(line.value)}`,
        effect: `Crawlers apply it to ${quoted(line.value)} and all below. They never send a URL's fragment.`,
        help: isName
          ? "Write the `#` as `%23`."
          : "If this is a fragment, no rule can single it out. If it is a comment, put a space before it; in a name, write `%23`.",
        fix: isName ? () => [replace(span, tail.replaceAll("#", "%23"))] : undefined,
      };
    }
  },
};
