import type { Audit } from "../audit/audit.ts";
import { groupBy } from "../core/collections.ts";
import type { AuditFinding } from "../findings/finding.ts";
import { numeral } from "../messages/phrases.ts";
import { byLine, headlineOf, nothingFound } from "./audit.ts";
import { figures, type Html, html, prose, reportPage } from "./html.ts";

export function auditHtml(audit: Audit): string {
  const { origin, findings, checked, unchecked } = audit;
  const [errors = 0, warnings = 0] = ["error", "warning"].map(
    (wanted) => findings.filter(({ severity }) => severity === wanted).length,
  );
  const body = html`
${figures([
  [numeral(errors), "Errors", errors > 0 ? "error" : "good"],
  [numeral(warnings), "Warnings", warnings > 0 && "warning"],
  [numeral(checked.pages), "Pages read"],
  [numeral(checked.sitemapUrls), "Sitemap URLs"],
  [numeral(checked.blockedSitemapUrls), "Of them blocked"],
])}
${blockedByLine(findings)}
<h2>Findings</h2>
${findings.length === 0 && html`<p class="good">${nothingFound(audit)}</p>`}
${byLine(audit).map(({ title, findings: alike }) => html`<section><h3>${title}</h3>${alike.map(findingArticle)}</section>`)}
${unchecked.length > 0 && html`<h2>Not checked</h2><ul>${unchecked.map(({ what, count, example }) => html`<li>${what} <small>(${numeral(count)}, such as <code>${example}</code>)</small></li>`)}</ul>`}`;
  return reportPage("robots.txt audit", new URL(origin).host, body);
}

/** Shows which line to mend first. */
function blockedByLine(findings: readonly AuditFinding[]): Html | false {
  const blocking = findings.filter(({ rule }) => rule === "blocked-sitemap-url" || rule === "prefix-catches-sibling");
  const lines = [...groupBy(blocking, ({ line }) => line).values()]
    .map((alike) => ({ ...alike[0], count: alike.reduce((sum, { count }) => sum + count, 0) }))
    .sort((a, b) => b.count - a.count)
    .slice(0, 10);
  const most = lines[0]?.count ?? 1;
  const rows = lines.map(
    ({ line, text, count }) =>
      html`<tr><td><small>Line ${line}</small> <code>${text}</code></td><td>${numeral(count)}</td><td><div style="width:${((100 * count) / most).toFixed(1)}%"></div></td></tr>`,
  );
  return lines.length > 1 && html`<h2>Blocked sitemap URLs, by line</h2><table class="bars">${rows}</table>`;
}

function findingArticle(finding: AuditFinding): Html {
  const { severity, examples, count, help } = finding;
  const more =
    examples.length > 0 &&
    count > examples.length &&
    html`<li><small>and ${numeral(count - examples.length)} more</small></li>`;
  const items = examples.map(
    ({ url, from }) => html`<li><code>${url}</code>${from && html` <small>in ${new URL(from).pathname}</small>`}</li>`,
  );
  return html`<article><p><span class="tag ${severity}">${severity}</span>${prose(headlineOf(finding))}.</p>${items.length > 0 && html`<ul>${items}${more}</ul>`}<p><b>What to do:</b> ${prose(help)}</p></article>`;
}
