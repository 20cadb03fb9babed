import { google } from "../../core/dialects/google.ts";
import { toText } from "../../core/octets.ts";
import type { Line } from "../../syntax/document.ts";
import { foreignFormat } from "../../syntax/file-type.ts";
import { intendedDirective } from "../../syntax/intent.ts";
import type { LintRule } from "../rule.ts";

const CORE_KEYS = ["User-agent", "Disallow", "Allow", "Sitemap", "Crawl-delay"];

export const notARobotsFile: LintRule = {
  name: "not-a-robots-file",
  severity: "error",
  explains: "file",
  summary: "The file is HTML, RTF or something else.",
  explanation:
    "A server that answers every address with a page, or an editor that saves rich text, leaves crawlers with no rules, or with whichever lines happen to look like rules.",
  example: { bad: "<!DOCTYPE html>\n<title>Not found</title>\n", good: "User-agent: *\nDisallow:\n" },

  *check({ file, document, lines }) {
    const [line] = lines;
    const format = foreignFormat(document);
    const isDirective = (candidate: Line): boolean =>
      candidate.directive?.isSetting === true || CORE_KEYS.includes(intendedDirective(candidate)?.key ?? "");
    if (line === undefined || (format === undefined && lines.some(isDirective))) return;
    // Stray invisible characters in an otherwise empty file are a fault of their line.
    if (lines.every(({ content }) => content.length < 16 && /^[\s\p{Cf}\p{Cc}]*$/u.test(toText(content)))) return;

    const { hasRules } = file.reading(google);
    yield {
      line,
      message: format
        ? `This is ${format}, not a robots.txt`
        : "This is not a robots.txt: no line in it is a directive",
      effect: hasRules
        ? "Crawlers obey whichever lines happen to look like rules, with any markup as part of the path."
        : "Crawlers find no rule in it, and may fetch the whole site.",
      help: "Save the rules as plain text. If a server sent this, have it serve the real file or answer 404.",
    };
  },
};
