import { isRule, valueSpan } from "../../syntax/document.ts";
import { rewriteLine } from "../../syntax/edits.ts";
import type { LintRule } from "../rule.ts";

const SEPARATOR = /,? and (?=\/)|[,;|]?[ \t]+(?:[,;|][ \t]*)?|[,;|](?=\/)|\xEF\xBC\x8C|\xE3\x80\x81/;
const PATH = /^(?:\/[^/]|\*.|https?:\/\/)/;

export const severalPaths: LintRule = {
  name: "several-paths",
  explains: "line",
  fixes: "mend",
  summary: "One rule lists several paths.",
  explanation:
    "A rule takes one path. Crawlers read a list as a single path with spaces or commas in it, so none of the listed ones is matched.",
  example: {
    bad: "User-agent: *\nDisallow: /admin/, /cart/\n",
    good: "User-agent: *\nDisallow: /admin/\nDisallow: /cart/\n",
  },

  *check({ document, lines }) {
    for (const line of lines.filter(isRule)) {
      const paths = line.value.split(SEPARATOR).filter(Boolean);
      // A lone "/" or "/*" split off by a stray space would close the whole site.
      if (paths.some((path) => /^[/*$:]+$/.test(path))) continue;
      if (
        paths.length < 2 ||
        !paths.slice(1).every((path) => PATH.test(path)) ||
        /\(.*\|/.test(line.value.slice(0, 2048))
      )
        continue;
      yield {
        line,
        span: valueSpan(line),
        message: `These ${paths.length} paths are read as one, which matches none of them`,
        help: "Give each path a line of its own.",
        fix: () => [
          rewriteLine(
            document,
            line,
            paths.map((path) => `${line.key}: ${path}`),
          ),
        ],
      };
    }
  },
};
