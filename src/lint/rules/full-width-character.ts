import { toOctets, toText } from "../../core/octets.ts";
import { rewriteLine } from "../../syntax/edits.ts";
import { intendedDirective } from "../../syntax/intent.ts";
import type { LintRule } from "../rule.ts";

/** A full-width colon after a key, or a full-width sign that starts a value or stands among ASCII. After a Chinese word it may be meant. */
const FULL_WIDTH = /^[^:：]*：|^[^:]*:[ \t]*[／＊]|^[^:]*:.*?[!-~][／＊？＄＆＝]/;

export const fullWidthCharacter: LintRule = {
  name: "full-width-character",
  explains: "line",
  fixes: "mend",
  summary: "A colon, slash or other sign is the full-width kind.",
  explanation:
    "Chinese and Japanese input methods type `：`, `／`, `＊` and `？`. They look like `:`, `/`, `*` and `?`, but crawlers do not know them, so the line does nothing.",
  example: { bad: "User-agent: *\nDisallow：/admin/\n", good: "User-agent: *\nDisallow: /admin/\n" },

  *check({ document, lines }) {
    for (const line of lines) {
      if (!line.content.includes("\xEF\xBC")) continue;
      const text = toText(line.content);
      const upToIt = FULL_WIDTH.exec(text)?.[0];
      if (upToIt === undefined || !intendedDirective(line)) continue;

      const character = upToIt.slice(-1);
      const end = line.keyStart + toOctets(upToIt).length;
      const mended = text
        .replace(/^([^:：]*)：[ \t]*/, "$1: ")
        .replace(/[／＊]|(?<=[!-~／＊])[？＄＆＝]/g, (wide) => wide.normalize("NFKC"));
      yield {
        line,
        span: { start: end - toOctets(character).length, end },
        message: `\`${character}\` is a full-width ${character === "：" ? "colon" : "character"}, which crawlers do not know`,
        help: `Type the ASCII \`${character.normalize("NFKC")}\`.`,
        fix: () => [rewriteLine(document, line, toOctets(mended.trimEnd()))],
      };
    }
  },
};
