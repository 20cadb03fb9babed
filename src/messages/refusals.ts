import type { Refusal } from "../edit/refusal.ts";
import type { SourceKind } from "../syntax/source-code.ts";

export const SOURCE_KINDS: Readonly<Record<SourceKind, string>> = {
  template: "a template",
  code: "source code",
  configuration: "a configuration file",
};

export const CHECK_RENDERED = "Check the rendered file instead: the robots.txt that the site builds or serves";

/** Why a file is left alone, as a clause that starts with "it". */
export function refusalText(refusal: Refusal): string {
  switch (refusal.code) {
    case "too-large":
      return "it is over the limit of 500 KiB";
    case "utf-16":
      return "it is UTF-16, not UTF-8";
    case "no-directive":
      return "it is not a robots.txt: no line in it is a directive";
    case "few-directives":
      return "it is not a plain robots.txt: most of its lines are not directives";
    case "foreign":
      return `it is ${refusal.format}, not a robots.txt`;
    case "source": {
      const evidence = refusal.line === undefined ? "by its name" : `see line ${refusal.line}`;
      return `it is ${SOURCE_KINDS[refusal.kind]} (${evidence}), not a plain robots.txt. ${CHECK_RENDERED}`;
    }
  }
}
