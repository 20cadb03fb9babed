import type { Audit } from "../audit/audit.ts";
import type { Gap } from "../audit/unchecked.ts";
import { groupBy } from "../core/collections.ts";
import type { AuditFinding, ExampleUrl } from "../findings/finding.ts";
import { say, t } from "../messages/current.ts";
import { english, type Message, msg } from "../messages/message.ts";
import { listed, sentences, shortened, shownUrl } from "../messages/phrases.ts";
import { csvRows } from "./csv.ts";
import { COLOURS, severityCounts } from "./findings-text.ts";
import { hanging, lines, paint, shown, visible } from "./terminal.ts";

/** The findings under the line that is responsible for them. */
export function byLine({ findings }: Audit): { title: Message; findings: AuditFinding[] }[] {
  return [...groupBy(findings, ({ line }) => line)].map(([line, alike]) => ({
    title: titleOf(line, alike[0].text),
    findings: alike,
  }));
}

function titleOf(line: number | null, text: string | null): Message {
  if (line === null) return msg("audit.serving");
  return text ? msg("labelled", msg("line.heading", line), shortened(text, 120)) : msg("line.heading", line);
}

export const headlineOf = ({ message, agents }: AuditFinding): Message =>
  agents.length > 0 ? msg("aside", message, listed(agents)) : message;

export const gapSentence = ({ what, count, example }: Gap): Message =>
  msg("audit.gap", what, count, shownUrl(example, 160));

export const nothingFound = ({ unchecked }: Audit): Message =>
  unchecked.length > 0 ? msg("audit.clean-so-far") : msg("summary.clean");

export function auditText(audit: Audit): string {
  const { findings, checked, unchecked } = audit;
  const exampleLine = ({ url, from }: ExampleUrl): string =>
    `    ${visible(shownUrl(url, 200))}${from ? paint("dim", ` ${shown(msg("audit.found-in", shownUrl(from, 200)))}`) : ""}`;
  const findingLines = (finding: AuditFinding): string[] => {
    const { severity, rule, count, examples, help } = finding;
    return [
      hanging(
        `  ${paint([COLOURS[severity], "bold"], `${t(`severity.${severity}`)}[${rule}]`)}: `,
        shown(headlineOf(finding)),
        4,
      ),
      ...examples.map(exampleLine),
      ...(examples.length > 0 && count > examples.length ? [`    ${t("and-more", count - examples.length)}`] : []),
      hanging(`    ${paint("bold", t("labelled", msg("label.help"), ""))}`, shown(help)),
    ];
  };
  const scope = msg("audit.checked", checked.pages, checked.sitemapUrls, checked.sitemaps);
  const result =
    findings.length > 0 ? msg("summary.found", severityCounts(findings)) : paint("green", say(nothingFound(audit)));
  return [
    ...byLine(audit).map(({ title, findings: alike }) =>
      lines(paint("bold", shown(title)), alike.flatMap(findingLines)),
    ),
    unchecked.length > 0 &&
      lines(
        paint("bold", t("audit.not-checked")),
        unchecked.map((gap) => hanging("  ", shown(gapSentence(gap)), 4)),
      ),
    lines(say(sentences(scope, result))),
  ]
    .filter(Boolean)
    .join("\n");
}

/** One row for each example, or for a finding that has none. */
export function auditCsv({ findings, unchecked }: Audit): string {
  return csvRows([
    ["severity", "rule", "line", "text", "agents", "count", "url", "from", "message", "help"],
    ...findings.flatMap(({ severity, rule, line, text, agents, count, examples, message, help }) =>
      (examples.length > 0 ? examples : [undefined]).map((example) => [
        severity,
        rule,
        line,
        text,
        agents.join(" "),
        count,
        example?.url,
        example?.from,
        english(message),
        english(help),
      ]),
    ),
    ...unchecked.map(({ what, count, example }) => [
      "info",
      "not-checked",
      "",
      "",
      "",
      count,
      example,
      "",
      english(what),
      "",
    ]),
  ]);
}
