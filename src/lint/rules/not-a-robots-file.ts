import { google } from "../../core/dialects/google.ts";
import { CHECK_RENDERED, SOURCE_KINDS } from "../../messages/refusals.ts";
import type { Line } from "../../syntax/document.ts";
import { isInvisible } from "../../syntax/document.ts";
import { foreignFormat, MERGE_CONFLICT } from "../../syntax/file-type.ts";
import { intendedDirective } from "../../syntax/intent.ts";
import { sourceSignIn } from "../../syntax/source-code.ts";
import type { LintRule } from "../rule.ts";

const CORE_KEYS = ["User-agent", "Disallow", "Allow", "Sitemap", "Crawl-delay"];

export const notARobotsFile: LintRule = {
  name: "not-a-robots-file",
  explains: "file",
  summary: "The file is HTML, a template, source code or something else.",
  explanation:
    "A server that answers every address with a page, or an editor that saves rich text, leaves crawlers with no rules, or with whichever lines happen to look like rules. A template, a program or a configuration file says nothing until it is rendered, so it is neither checked nor rewritten.",
  example: { bad: "<!DOCTYPE html>\n<title>Not found</title>\n", good: "User-agent: *\nDisallow:\n" },

  *check({ file, document, lines, fileName }) {
    const [line] = lines;
    const format = foreignFormat(document);
    const source = format === undefined ? sourceSignIn(document, fileName) : undefined;
    if (source) {
      yield {
        line: source.line,
        message: `This is ${SOURCE_KINDS[source.kind]}, not a plain robots.txt`,
        effect: "What crawlers get from it cannot be told from here, so nothing else is checked or fixed.",
        help: `${CHECK_RENDERED}.`,
      };
      return;
    }
    const isDirective = (candidate: Line): boolean =>
      candidate.directive?.isSetting === true || CORE_KEYS.includes(intendedDirective(candidate)?.key ?? "");
    if (line === undefined || (format === undefined && lines.some(isDirective))) return;
    // Stray invisible characters in an otherwise empty file are a fault of their line.
    if (lines.every((each) => each.content.length < 16 && isInvisible(each))) return;

    const { hasRules } = file.reading(google);
    yield {
      line,
      message: format
        ? `This is ${format}, not a robots.txt`
        : "This is not a robots.txt: no line in it is a directive",
      effect: hasRules
        ? "Crawlers obey whichever lines happen to look like rules, with any markup as part of the path."
        : "Crawlers find no rule in it, and may fetch the whole site.",
      help:
        format === MERGE_CONFLICT
          ? "Keep the lines that you mean, and remove the others with the markers."
          : "Save the rules as plain text. If a server sent this, have it serve the real file or answer 404.",
    };
  },
};
