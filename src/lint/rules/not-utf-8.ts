import { escapeNonAscii } from "../../core/escapes.ts";
import { toOctets } from "../../core/octets.ts";
import { lineNumbers, quoted } from "../../messages/phrases.ts";
import { isRule } from "../../syntax/document.ts";
import type { Edit } from "../../syntax/edits.ts";
import { replace } from "../../syntax/edits.ts";
import type { Part } from "../../syntax/encodings.ts";
import { encodingsIn } from "../../syntax/encodings.ts";
import { decodeStrictly } from "../../syntax/file-type.ts";
import type { Problem } from "../rule.ts";
import { type LintRule, WHOLE_FILE } from "../rule.ts";

export const notUtf8: LintRule = {
  name: "not-utf-8",
  explains: "line",
  fixes: "mend",
  summary: "The file holds bytes that are not UTF-8, as a GBK or Windows-1251 file does.",
  explanation:
    "Crawlers compare bytes. A path saved in a legacy encoding matches only URLs escaped in that same encoding, and not the UTF-8 ones that browsers make. The encoding is never guessed: name it with `--encoding` to convert the file. If the site's URLs really use the legacy encoding, write the path with percent escapes instead. Only what is not UTF-8 is converted, so a file that mixes the two loses nothing. A short path can be valid in both, and then the choice is the owner's. Bad bytes that stand only in comments are an info.",
  example: {
    bad: "User-agent: *\nDisallow: /私人/\n",
    good: "User-agent: *\nDisallow: /%E7%A7%81%E4%BA%BA/\n",
    octets: "User-agent: *\nDisallow: /\xCB\xBD\xC8\xCB/\n",
    encoding: "gbk",
  },

  *check({ document, encoding }) {
    const { legacy, utf8: alsoUtf8, doubtful } = encodingsIn(document, encoding);
    if (legacy.length === 0) return;

    const remedy = remedyFor(legacy, doubtful, encoding);
    const inContent = legacy.filter(({ isComment }) => !isComment);
    const mixture =
      alsoUtf8.length > 0
        ? ` Not UTF-8: ${linesOf(legacy)}. Valid UTF-8, with letters beyond ASCII: ${linesOf(alsoUtf8)}.`
        : "";
    for (const [at, { line, span }] of (inContent.length > 0 ? inContent : legacy).entries()) {
      // One conversion serves all the lines.
      const common = { line, span, cause: WHOLE_FILE, ...(at === 0 ? remedy : { help: remedy.help }) };
      if (inContent.length > 0) {
        const effect = isRule(line)
          ? `The rule matches only ${quoted(escapeNonAscii(line.value))}, not the URL that a browser makes of the same characters.`
          : "Crawlers see other characters than the ones that were typed.";
        const message = "This line is not UTF-8, but in a legacy encoding such as GBK or Windows-1251";
        yield { ...common, message, effect: effect + mixture };
      } else {
        const effect = "Search engines skip comments, but Python's urllib.robotparser fails to decode the file.";
        const severity = remedy.choices ? "warning" : "info";
        yield { ...common, severity, message: "This comment is not UTF-8", effect: effect + mixture };
      }
    }
  },
};

function remedyFor(
  legacy: readonly Part[],
  doubtful: readonly Part[],
  encoding: string | undefined,
): Pick<Problem, "help" | "fix" | "choices"> {
  if (!encoding)
    return {
      help: "Save the file as UTF-8, or name its encoding to convert it, as in `--fix --unsafe --encoding gbk`.",
    };
  const decoded = ({ octets }: Part): string | undefined => decodeStrictly(octets, encoding);
  const converted = (some: readonly Part[]): Edit[] =>
    some.map((part) => replace(part.span, toOctets(decoded(part) ?? "")));

  // In UTF-16 not even the keys would be ASCII.
  if (encoding.toLowerCase().startsWith("utf-16") || legacy.some((part) => decoded(part) === undefined))
    return { help: `It is not valid ${encoding} either. Name the right encoding, or save the file as UTF-8.` };

  const [first] = doubtful;
  if (!first) return { help: `Convert ${linesOf(legacy)} from ${encoding}.`, fix: () => converted(legacy) };
  const readings = `${quoted(toOctets(decoded(first) ?? ""))} in ${encoding}, and ${quoted(first.octets)} in UTF-8`;
  return {
    help: `Line ${first.line.number} is ${readings}. If the first is right, open the file as ${encoding} in an editor and save it as UTF-8. If the second is, write that path with percent escapes and convert again.`,
    choices: [
      { title: `Convert ${linesOf(doubtful)} too`, edits: () => converted([...legacy, ...doubtful]) },
      { title: `Keep ${linesOf(doubtful)} as UTF-8`, edits: () => converted(legacy) },
    ],
  };
}

const linesOf = (parts: readonly Part[]): string => lineNumbers(parts.map(({ line }) => line.number));
