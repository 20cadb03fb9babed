import { UTF8_BOM } from "../../core/octets.ts";
import { firstLine, isEmpty, keySpan } from "../../syntax/document.ts";
import { replace } from "../../syntax/edits.ts";
import type { LintRule } from "../rule.ts";

export const byteOrderMark: LintRule = {
  name: "byte-order-mark",
  fixes: "mend",
  summary: "The file starts with a UTF-8 byte order mark.",
  explanation:
    "Google skips the mark. Python's `urllib.robotparser` and Wget take it for part of the first key, and so lose the first group. It is reported only when the first line is a directive.",
  example: { bad: "\uFEFFUser-agent: *\nDisallow: /admin/\n", good: "User-agent: *\nDisallow: /admin/\n" },

  *check({ document }) {
    const line = firstLine(document);
    if (!document.octets.startsWith(UTF8_BOM) || isEmpty(line)) return;
    yield {
      line,
      span: keySpan(line),
      message: "An invisible byte order mark stands before the first key",
      help: "Save the file as UTF-8 without a byte order mark.",
      fix: () => [replace({ start: 0, end: UTF8_BOM.length }, "")],
    };
  },
};
