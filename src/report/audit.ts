import type { Audit } from "../audit/audit.ts";
import { groupBy } from "../core/collections.ts";
import type { AuditFinding } from "../findings/finding.ts";
import { counted, listed, numeral, shortened } from "../messages/phrases.ts";
import { csvRows } from "./csv.ts";
import { COLOURS, severityCounts } from "./findings-text.ts";
import { hanging, lines, paint, visible } from "./terminal.ts";

/** The findings under the line that is responsible for them. */
export function byLine({ findings }: Audit): { title: string; findings: AuditFinding[] }[] {
  return [...groupBy(findings, ({ line }) => line)].map(([line, alike]) => ({
    title:
      line === null
        ? "Serving and sitemaps"
        : `Line ${line}${alike[0].text ? `: ${shortened(alike[0].text, 120)}` : ""}`,
    findings: alike,
  }));
}

export const headlineOf = ({ message, agents }: AuditFinding): string =>
  agents.length > 0 ? `${message} (${listed(agents)})` : message;

export const nothingFound = ({ unchecked }: Audit): string =>
  unchecked.length > 0 ? "What could be checked shows no problem." : "No problems found.";

export function auditText(audit: Audit): string {
  const { findings, checked, unchecked } = audit;
  const findingLines = (finding: AuditFinding): string[] => [
    hanging(
      `  ${paint([COLOURS[finding.severity], "bold"], `${finding.severity}[${finding.rule}]`)}: `,
      4,
      visible(headlineOf(finding)),
    ),
    ...finding.examples.map(
      ({ url, from }) =>
        `    ${visible(shortened(url, 200))}${from ? paint("dim", ` in ${visible(shortened(from, 200))}`) : ""}`,
    ),
    ...(finding.examples.length > 0 && finding.count > finding.examples.length
      ? [`    and ${numeral(finding.count - finding.examples.length)} more`]
      : []),
    hanging(`    ${paint("bold", "help:")} `, 10, visible(finding.help)),
  ];
  const scope = `${counted(checked.pages, "page")} and ${counted(checked.sitemapUrls, "URL")} in ${counted(checked.sitemaps, "sitemap")}`;
  return [
    ...byLine(audit).map(({ title, findings: alike }) =>
      lines(paint("bold", visible(title)), alike.flatMap(findingLines)),
    ),
    unchecked.length > 0 &&
      lines(
        paint("bold", "Not checked"),
        unchecked.map(({ what, count, example }) =>
          hanging("  ", 4, visible(`${what} (${numeral(count)}, such as ${shortened(example, 160)}).`)),
        ),
      ),
    lines(
      `Checked ${scope}. ${findings.length > 0 ? `Found ${severityCounts(findings)}.` : paint("green", nothingFound(audit))}`,
    ),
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
        message,
        help,
      ]),
    ),
    ...unchecked.map(({ what, count, example }) => ["info", "not-checked", "", "", "", count, example, "", what, ""]),
  ]);
}
