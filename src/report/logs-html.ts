import type { CrawlerActivity } from "../logs/tally.ts";
import { disobeys } from "../logs/tally.ts";
import { counted, numeral } from "../messages/phrases.ts";
import { timelineChart } from "./chart.ts";
import { figures, type Html, html, reportPage } from "./html.ts";
import { COLUMNS, cellsOf, type LogReport, offencesOf, remarksOf, rowsOf, sizeText } from "./logs.ts";

export function logsHtml(report: LogReport): string {
  const { host, crawlers, impostors, requests, browserRequests } = report;
  const offenders = crawlers.filter(disobeys);
  const sum = (count: (crawler: CrawlerActivity) => number): number =>
    crawlers.reduce((total, crawler) => total + count(crawler), 0);
  const { shown, hidden } = rowsOf(report);
  const remarks = remarksOf(report);
  const body = html`
${figures([
  [numeral(requests), "Requests"],
  [`${Math.round((100 * (requests - browserRequests)) / Math.max(requests, 1))}%`, "Not from browsers"],
  [sizeText(sum(({ bytes }) => bytes)), "Sent to them"],
  [numeral(sum(({ disallowed }) => disallowed)), "Disallowed requests"],
  [numeral(offenders.length), "Disobeyed", offenders.length > 0 ? "error" : "good"],
])}
${timelineChart([...new Set([...offenders.slice(0, 3), ...crawlers])])}
<h2>Who disobeyed</h2>
${offenders.length > 0 ? offenders.map(offenderSection) : html`<p class="good">No crawler disobeyed.</p>`}
${impostors.length > 0 && html`<h2>Impostors</h2><ul>${impostors.map(({ name, requests: count, addresses }) => html`<li><b>${numeral(count)}</b> requests as ${name}, from <code>${addresses.join(", ")}</code></li>`)}</ul>`}
<h2>Who came</h2>
<div class="scroll" tabindex="0"><table class="numbers">
<tr>${COLUMNS.map((column) => html`<th>${column}</th>`)}</tr>
${shown.map((crawler) => html`<tr class="${disobeys(crawler) && "error"}">${cellsOf(crawler).map((cell) => html`<td>${cell}</td>`)}</tr>`)}
</table></div>
<p><small>${hidden > 0 && `And ${hidden} more. `}Fetchers that act when a person asks, and general programs, are not bound by robots.txt.</small></p>
${remarks.length > 0 && html`<h2>Notes</h2><ul>${remarks.map((remark) => html`<li>${remark}</li>`)}</ul>`}`;
  return reportPage("Crawlers and robots.txt", host || "Access log", body);
}

function offenderSection(crawler: CrawlerActivity): Html {
  const rows = crawler.topPaths.map(
    ({ path, count, line, rule }) =>
      html`<li><code>${path}</code> <small>${counted(count, "time")}, against line ${line}: <code>${rule}</code></small></li>`,
  );
  return html`<section><h3>${crawler.name}</h3><p>${offencesOf(crawler)}.</p>${rows.length > 0 && html`<ul>${rows}</ul>`}</section>`;
}
