import { escapeNonAscii } from "../../core/escapes.ts";
import { toOctets, toText } from "../../core/octets.ts";
import { quoted } from "../../messages/phrases.ts";
import { isRule } from "../../syntax/document.ts";
import { replace, textOf } from "../../syntax/edits.ts";
import { decodeStrictly } from "../../syntax/file-type.ts";
import { type LintRule, WHOLE_FILE } from "../rule.ts";

export const notUtf8: LintRule = {
  name: "not-utf-8",
  severity: "error",
  explains: "line",
  fixes: "mend",
  summary: "The file holds bytes that are not UTF-8, as a GBK or Windows-1251 file does.",
  explanation:
    "Crawlers compare bytes. A path saved in a legacy encoding matches only URLs escaped in that same encoding, and not the UTF-8 ones that browsers make. The encoding is never guessed: name it with `--encoding` to convert the file. If the site's URLs really use the legacy encoding, write the path with percent escapes instead. Bad bytes that stand only in comments are an info.",
  example: {
    bad: "User-agent: *\nDisallow: /私人/\n",
    good: "User-agent: *\nDisallow: /%E7%A7%81%E4%BA%BA/\n",
    octets: "User-agent: *\nDisallow: /\xCB\xBD\xC8\xCB/\n",
    encoding: "gbk",
  },

  *check({ document, encoding }) {
    const { octets } = document;
    const isInvalid = (text: string): boolean => /[\x80-\xFF]/.test(text) && toOctets(toText(text)) !== text;
    const invalid = document.lines.filter((line) => isInvalid(textOf(document, line)));
    if (invalid.length === 0) return;

    const text = encoding && decodeStrictly(octets, encoding);
    const conversion = text ? [replace({ start: 0, end: octets.length }, toOctets(text))] : [];
    const help =
      encoding && !text
        ? `It is not valid ${encoding} either. Name the right encoding, or save the file as UTF-8.`
        : "Save the file as UTF-8, or name its encoding to convert it, as in `--fix --unsafe --encoding gbk`.";
    const inContent = invalid.filter(({ content }) => isInvalid(content));
    for (const [at, line] of (inContent.length > 0 ? inContent : invalid).entries()) {
      const common = { line, help, cause: WHOLE_FILE, fix: () => (at === 0 ? conversion : []) };
      if (inContent.length > 0) {
        const effect = isRule(line)
          ? `The rule matches only ${quoted(escapeNonAscii(line.value))}, not the URL that a browser makes of the same characters.`
          : "Crawlers see other characters than the ones that were typed.";
        yield {
          ...common,
          message: "This line is not UTF-8, but in a legacy encoding such as GBK or Windows-1251",
          effect,
        };
      } else {
        const span = { start: line.end - line.comment.length, end: line.end };
        const effect = "Search engines skip comments, but Python's urllib.robotparser fails to decode the file.";
        yield { ...common, span, severity: "info", message: "This comment is not UTF-8", effect };
      }
    }
  },
};
