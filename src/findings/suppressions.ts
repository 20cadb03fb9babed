import type { Document, Line } from "../syntax/document.ts";

/** `# robotsmith-ignore[-file] rule, rule -- why` */
const COMMENT = /#\s*robotsmith-ignore(-file)?(?![\w-]):?(.*)/;

/** The findings of `audit` that belong to a line, which the same comment silences. */
export const AUDIT_RULE_NAMES = [
  "blocked-sitemap-url",
  "prefix-catches-sibling",
  "banned-engine",
  "redirect-to-blocked",
  "unseen-noindex",
  "linked-but-blocked",
  "blocked-assets",
  "blocked-image",
] as const;

export interface Suppression {
  readonly comment: Line;
  /** The line that it is about. None means the whole file. */
  readonly target: number | undefined;
  /** None means every rule. */
  readonly rules: readonly string[];
}

/** A comment after a line's content is about that line; one on its own is about the next line that is no comment. */
export function suppressionsIn({ lines }: Document): Suppression[] {
  const suppressions: Suppression[] = [];
  let target = 0;
  for (const line of lines.toReversed()) {
    if (line.kind !== "comment") target = line.number;
    const [match, wholeFile, list = ""] = COMMENT.exec(line.comment) ?? [];
    if (match === undefined) continue;
    const rules = list.split("--", 1)[0]?.match(/[^\s,]+/g) ?? [];
    suppressions.push({ comment: line, target: wholeFile ? undefined : target, rules });
  }
  return suppressions.reverse();
}

export function suppressor(document: Document): (rule: string, line: number) => boolean {
  const keys = new Set(
    suppressionsIn(document).flatMap(({ target = "*", rules }) =>
      (rules.length > 0 ? rules : ["*"]).map((rule) => `${rule} ${target}`),
    ),
  );
  return (rule, line) =>
    keys.size > 0 && [`${rule} ${line}`, `${rule} *`, `* ${line}`, "* *"].some((key) => keys.has(key));
}
