import type { Input } from "../core/octets.ts";
import type { LintFinding } from "../findings/finding.ts";
import { CATALOGUES } from "../messages/catalogues.ts";
import { LANGUAGE_TAGS, languageOf } from "../messages/languages.ts";
import { type Rendered, renderAll } from "../messages/message.ts";
import { findingsIn } from "./findings.ts";
import type { LintOptions } from "./options.ts";

export type Finding = Rendered<LintFinding>;

/** What is wrong with a robots.txt, in file order. No content makes it throw. */
export function lint(input: Input, options: LintOptions = {}): Finding[] {
  const language = languageOf(options.lang ?? "en");
  if (!language) throw new TypeError(`Unknown lang "${options.lang}". Use one of ${LANGUAGE_TAGS.join(", ")}`);
  return renderAll(findingsIn(input, options), CATALOGUES[language]);
}
