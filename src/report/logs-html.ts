import type { CrawlerActivity } from "../logs/tally.ts";
import { disobeys } from "../logs/tally.ts";
import { msg } from "../messages/message.ts";
import { sentences, shownUrl } from "../messages/phrases.ts";
import { timelineChart } from "./chart.ts";
import { figures, type Html, html, reportPage } from "./html.ts";
import {
  COLUMNS,
  cellsOf,
  closingOf,
  impostorSentence,
  type LogReport,
  offencesOf,
  remarksOf,
  rowsOf,
  sizeText,
} from "./logs.ts";

export function logsHtml(report: LogReport): string {
  const { host, crawlers, impostors, requests, browserRequests } = report;
  const offenders = crawlers.filter(disobeys);
  const sum = (count: (crawler: CrawlerActivity) => number): number =>
    crawlers.reduce((total, crawler) => total + count(crawler), 0);
  const { rows, hidden } = rowsOf(report);
  const remarks = remarksOf(report);
  const body = html`
${figures([
  [requests, msg("column.requests")],
  [`${Math.round((100 * (requests - browserRequests)) / Math.max(requests, 1))}%`, msg("logs.not-browsers")],
  [sizeText(sum(({ bytes }) => bytes)), msg("logs.sent")],
  [sum(({ disallowed }) => disallowed), msg("logs.disallowed-requests")],
  [offenders.length, msg("logs.offenders"), offenders.length > 0 ? "error" : "good"],
])}
${timelineChart([...new Set([...offenders.slice(0, 3), ...crawlers])])}
<h2>${msg("logs.who-disobeyed")}</h2>
${offenders.length > 0 ? offenders.map(offenderSection) : html`<p class="good">${closingOf(0)}</p>`}
${impostors.length > 0 && html`<h2>${msg("logs.impostors")}</h2><ul>${impostors.map((impostor) => html`<li>${impostorSentence(impostor)}</li>`)}</ul>`}
<h2>${msg("logs.visitors")}</h2>
<div class="scroll" tabindex="0"><table class="numbers">
<tr>${COLUMNS.map((column) => html`<th>${column}</th>`)}</tr>
${rows.map((crawler) => html`<tr class="${disobeys(crawler) && "error"}">${cellsOf(crawler).map((cell) => html`<td>${cell}</td>`)}</tr>`)}
</table></div>
<p><small>${sentences(hidden > 0 && msg("and-more.sentence", hidden), msg("logs.exempt"))}</small></p>
${remarks.length > 0 && html`<h2>${msg("logs.notes")}</h2><ul>${remarks.map((remark) => html`<li>${remark}</li>`)}</ul>`}`;
  return reportPage(msg("logs.title"), host || msg("logs.subject"), body);
}

function offenderSection(crawler: CrawlerActivity): Html {
  const rows = crawler.topPaths.map(
    ({ path, count, line, rule }) =>
      html`<li><code>${shownUrl(path, 300)}</code> <small>${msg("logs.times", count, line)} <code>${rule}</code></small></li>`,
  );
  return html`<section><h3>${crawler.name}</h3><p>${offencesOf(crawler)}</p>${rows.length > 0 && html`<ul>${rows}</ul>`}</section>`;
}
