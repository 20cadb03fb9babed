import { leadingToken } from "../../core/dialects/rfc9309.ts";
import { toText } from "../../core/octets.ts";
import { crawlerNamed, findCrawler } from "../../crawlers/directory.ts";
import { quoted, shortened } from "../../messages/phrases.ts";
import { valueSpan } from "../../syntax/document.ts";
import { replace } from "../../syntax/edits.ts";
import type { LintRule } from "../rule.ts";

export const invalidAgentName: LintRule = {
  name: "invalid-agent-name",
  explains: "line",
  fixes: "mend",
  summary: "A User-agent value is not a plain name.",
  explanation:
    "RFC 9309 allows letters, `_` and `-`, or a lone `*`. Parsers disagree about the rest: Google cuts `Example Bot/2.0` down to `Example`, while others look for the whole text and find no crawler. Names that their operator documents, such as `MJ12bot` and `Sogou web spider`, are fine. Words after a Google crawler's name are an error, since the group then binds that crawler. One word with digits or dots, or a known name with a version, is an info.",
  example: {
    bad: "User-agent: Mozilla/5.0 (compatible; AhrefsBot/7.0)\nDisallow: /\n",
    good: "User-agent: AhrefsBot\nDisallow: /\n",
  },

  *check({ lines }) {
    for (const line of lines) {
      const value = toText(line.value);
      if (line.kind === "user-agent" && /^(?:all|any|everyone|\*\.\*)$/i.test(value)) {
        yield {
          line,
          span: valueSpan(line),
          cause: "all",
          message: `No crawler is named ${quoted(line.value)}`,
          effect: "The group binds nobody.",
          help: "Write `*` for every crawler.",
        };
        continue;
      }
      if (line.kind !== "user-agent" || /^(?:[a-z_-]+|\*)$/i.test(value) || crawlerNamed(value)) continue;
      if (value === "") {
        const effect = "Search engines skip the group, while Python's urllib.robotparser applies it to every crawler.";
        yield {
          line,
          cause: "empty",
          message: "This User-agent line has no name",
          effect,
          help: "Write `*` for every crawler, or a crawler's name.",
        };
        continue;
      }
      const token = leadingToken(value);
      const readAs = crawlerNamed(token);
      if (readAs?.dialect === "google" && /^[^ /]+ +[a-z]/i.test(value)) {
        const message = `Google reads ${quoted(line.value)} as ${readAs.name}`;
        yield {
          line,
          span: valueSpan(line),
          severity: "error",
          message,
          effect: `The rules below bind ${readAs.name} itself.`,
          help: "Write the one name that you mean, with no space in it.",
        };
        continue;
      }
      const name =
        (value.length < 512 ? findCrawler(value.replace(/[*+]$/, ""))?.name : undefined) ??
        /^[a-z_-]+(?=\/v?\d[\w.]*$)/i.exec(value)?.[0];
      const isHarmless = /^[\w.-]+$/.test(value) || (name?.toLowerCase() === token && readAs?.dialect === "google");
      // The name must lead, or follow "Mozilla": in "Foo (like Googlebot)" or "Googlebot Foo" it may be another's.
      const isEvident =
        name !== undefined &&
        (token === "mozilla" || /^[^\s]+$|^Yahoo!? Slurp$/i.test(value)) &&
        !/^[\w.-]+$/.test(value);
      yield {
        line,
        span: valueSpan(line),
        ...(isHarmless && { severity: "info" as const }),
        message: `${quoted(line.value)} is not a plain name`,
        effect: `${token ? `Google's parser reads it as \`${shortened(value.slice(0, token.length))}\`` : "Google's parser reads no name in it"}, while others look for the whole text.`,
        help: isEvident
          ? `Write just \`${name}\`.`
          : `Write the name that the crawler's operator documents, with no version${value.includes("*") ? " or wildcard" : ""}.`,
        fix: isEvident ? () => [replace(valueSpan(line), name)] : undefined,
      };
    }
  },
};
