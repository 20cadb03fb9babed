import type { Choice, LintFinding, Patch, Place, Severity } from "../findings/finding.ts";
import { counted, listed, shortened } from "../messages/phrases.ts";
import { excerpt } from "./excerpt.ts";
import { hanging, lines, paint, visible } from "./terminal.ts";

export const COLOURS = { error: "red", warning: "yellow", info: "cyan" } as const;
const MOST_SUGGESTED_LINES = 6;

/** Each finding with its line shown and its span marked. */
export function findingsText(
  { name, bytes }: { name: string; bytes: Uint8Array },
  findings: readonly LintFinding[],
): string {
  const sourceLines = new TextDecoder().decode(bytes).split(/\r\n|\r|\n/);
  return findings.map((finding) => findingText(name, sourceLines, finding)).join("");
}

function findingText(name: string, sourceLines: readonly string[], finding: LintFinding): string {
  const { rule, severity, line, column, message, effect, help, related, suggestion, choices = [], repeats } = finding;
  const patches = suggestion ? [suggestion] : choices;
  const lastShown = Math.max(line, related?.line ?? 0, ...patches.map((patch) => patch.line + MOST_SUGGESTED_LINES));
  const width = String(Math.min(lastShown, sourceLines.length + 1)).length;
  const gutter = (number: number | "", sign = "|"): string =>
    paint("blue", `${String(number).padStart(width)} ${sign}`);
  const note = (label: string, text: string): string =>
    hanging(`${gutter("", "=")} ${paint("bold", `${label}:`)} `, width + label.length + 5, visible(text));

  const marked = (place: Place, mark: (length: number) => string): string[] => {
    const { text, indent, width: length } = excerpt(sourceLines[place.line - 1] ?? "", place);
    return [`${gutter(place.line)} ${text}`.trimEnd(), `${gutter("")} ${" ".repeat(indent)}${mark(length)}`];
  };
  const own = marked(finding, (length) => paint(COLOURS[severity], "^".repeat(length)));
  const other =
    related && marked(related, (length) => paint("blue", `${"-".repeat(length)} ${visible(related.message)}`));
  const gap = related && Math.abs(related.line - line) > 1 ? [paint("blue", "...")] : [];
  const excerpts = !other ? own : related.line < line ? [...other, ...gap, ...own] : [...own, ...gap, ...other];

  return lines(
    `${paint([COLOURS[severity], "bold"], `${severity}[${rule}]`)}: ${paint("bold", visible(message))}`,
    `${paint("blue", `${" ".repeat(width)}-->`)} ${visible(name)}:${line}:${column}`,
    gutter(""),
    excerpts,
    effect && note("effect", effect),
    repeats.length > 0 &&
      note(
        "also",
        `on ${repeats.length > 1 ? "lines" : "line"} ${listed(
          repeats.map((place) => String(place.line)),
          6,
        )}`,
      ),
    note("help", help),
    suggestion && suggestedLines(suggestion, gutter),
    choices.flatMap((choice) => [note("your choice", choiceText(choice, help)), ...suggestedLines(choice, gutter)]),
    "",
  );
}

/** A lone fix has the finding's help as its title, which need not be said twice. */
function choiceText({ title, risk }: Choice, help: string): string {
  return [`${title}.` === help ? "This fix is not applied for you." : `${title}.`, risk].filter(Boolean).join(" ");
}

/** A rewrite of much of the file is left to `--dry-run`. */
function suggestedLines({ line, remove, add }: Patch, gutter: (number: number | "", sign: string) => string): string[] {
  if (remove.length > MOST_SUGGESTED_LINES || remove.join().includes("\0")) return [];
  const show = (texts: readonly string[], sign: string, colour: "red" | "green"): string[] =>
    texts
      .slice(0, MOST_SUGGESTED_LINES)
      .map((text, at) => `${gutter(line + at, sign)} ${paint(colour, visible(shortened(text, 160)))}`.trimEnd());
  const hidden = add.length - MOST_SUGGESTED_LINES;
  // One line put in place of the marked one needs no repeat of that.
  const removed = remove.length === 1 && add.length > 0 ? [] : show(remove, "-", "red");
  return [
    ...removed,
    ...show(add, remove.length === 1 ? "~" : "+", "green"),
    ...(hidden > 0 ? [`${gutter("", "+")} and ${counted(hidden, "more line")}`] : []),
  ];
}

/** `fileCount` files were checked, of the `askedCount` that were given. */
export function findingsSummary(findings: readonly LintFinding[], fileCount: number, askedCount: number): string {
  if (fileCount === 0) return lines("There is no robots.txt to check.");
  const share = fileCount < askedCount ? `${fileCount} of ` : "";
  const scope = askedCount > 1 ? ` in ${share}${counted(askedCount, "file")}` : "";
  if (findings.length === 0) return lines(paint("green", `No problems found${scope}.`));
  const [safe = 0, unsafe = 0] = [true, false].map(
    (isSafe) => findings.filter(({ suggestion }) => suggestion?.safe === isSafe).length,
  );
  const fixes = [
    safe > 0 && `${safe} with --fix`,
    unsafe > 0 && `${unsafe}${safe > 0 ? " more" : ""} with --fix --unsafe`,
  ].filter(Boolean);
  const choices = findings.filter((finding) => finding.choices).length;
  const sentences = [
    `Found ${severityCounts(findings)}${scope}.`,
    fixes.length > 0 && `Fix ${fixes.join(", and ")}.`,
    choices > 0 && `For ${choices}, the fix is your choice: edit the file, or pick one in "robotsmith web".`,
  ];
  return lines(sentences.filter(Boolean).join(" "));
}

/** "2 errors and 1 warning". */
export function severityCounts(findings: readonly { severity: Severity }[]): string {
  const counts = (["error", "warning", "info"] as Severity[])
    .map((severity) => ({ severity, count: findings.filter((finding) => finding.severity === severity).length }))
    .filter(({ count }) => count > 0);
  return listed(counts.map(({ severity, count }) => paint(COLOURS[severity], counted(count, severity))));
}
