import { toOctets, toText } from "../../core/octets.ts";
import { isRule } from "../../syntax/document.ts";
import { rewriteLine } from "../../syntax/edits.ts";
import type { LintRule } from "../rule.ts";

// Joiners between non-ASCII letters are part of Persian and Indic spelling, and of emoji.
const INVISIBLE = /(?![ \t])(?!(?<=[^\0-\x7F])[\u200C\u200D][^\0-\x7F])[\p{Cc}\p{Cf}\p{Z}]/gu;

const NAMES: Readonly<Record<string, string>> = {
  "\0": "a zero byte",
  "\u00A0": "a no-break space",
  "\u00AD": "a soft hyphen",
  "\u200B": "a zero-width space",
  "\u3000": "an ideographic space",
  "\uFEFF": "a byte order mark",
};

export const invisibleCharacter: LintRule = {
  name: "invisible-character",
  explains: "line",
  fixes: "mend",
  summary: "A line holds a character that cannot be seen.",
  explanation:
    "No-break spaces, zero-width spaces and stray byte order marks come in with text copied from a web page or a word processor. Crawlers take them for part of the key, which they then do not know, or of the path, which then matches nothing.",
  example: { bad: "User-agent: *\nDisallow: /admin/\u200B\n", good: "User-agent: *\nDisallow: /admin/\n" },

  *check({ document, lines }) {
    for (const line of lines) {
      if (!/[^\t -~]/.test(line.content)) continue;
      const text = toText(line.content);
      const [match] = text.matchAll(INVISIBLE);
      if (!match) continue;

      const visible = withoutInvisibles(text, isRule(line));
      const start = line.keyStart + toOctets(text.slice(0, match.index)).length;
      const code = `U+${match[0].codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}`;
      yield {
        line,
        span: { start, end: start + toOctets(match[0]).length },
        ...(visible === "" && { severity: "info" as const }),
        message: `This line holds ${NAMES[match[0]] ?? "an invisible character"} (${code})`,
        help: "Delete it, or type the line again.",
        fix: () => [rewriteLine(document, line, toOctets(visible))],
      };
    }
  },
};

function withoutInvisibles(text: string, isPath: boolean): string {
  const plain = text.replace(INVISIBLE, (character) => (/\p{Z}/u.test(character) ? " " : "")).trim();
  return isPath ? plain.replace(/: +/, ": ") : plain;
}
