import { toOctets, toText } from "../../core/octets.ts";
import { msg } from "../../messages/message.ts";
import { rewriteLine } from "../../syntax/edits.ts";
import { intendedDirective } from "../../syntax/intent.ts";
import type { LintRule } from "../rule.ts";

/** A full-width colon after a key, or a full-width sign that starts a value or is among ASCII. After a Chinese word it may be meant. */
const FULL_WIDTH =
  /^[^:：]*：|^[^:]*:[ \t]*[／＊]|^[^:]*:.*?(?:[!-~][／＊？＄＆＝]|[!-~][．－＿](?=[!-~])|\/[Ａ-Ｚａ-ｚ](?=[Ａ-Ｚａ-ｚ]+(?:[!-~]|$)))/;

export const fullWidthCharacter: LintRule = {
  name: "full-width-character",
  explains: "line",
  fixes: "correction",
  example: { bad: "User-agent: *\nDisallow：/admin/\n", good: "User-agent: *\nDisallow: /admin/\n" },

  *check({ document, lines }) {
    for (const line of lines) {
      if (!/\xEF[\xBC\xBD]/.test(line.content)) continue;
      const text = toText(line.content);
      const upToIt = FULL_WIDTH.exec(text)?.[0];
      if (upToIt === undefined || !intendedDirective(line)) continue;

      const character = upToIt.slice(-1);
      const end = line.keyStart + toOctets(upToIt).length;
      const corrected = text
        .replace(/^([^:：]*)：[ \t]*/, "$1: ")
        .replace(/[／＊]|(?<=[!-~／＊])[？＄＆＝．－＿]|[Ａ-Ｚａ-ｚ]/g, (wide) => wide.normalize("NFKC"));
      yield {
        line,
        span: { start: end - toOctets(character).length, end },
        message: msg("full-width-character", character, character === "："),
        help: msg("full-width-character.help", character.normalize("NFKC")),
        fix: () => [rewriteLine(document, line, toOctets(corrected.trimEnd()))],
      };
    }
  },
};
