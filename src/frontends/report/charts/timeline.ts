import { currentLanguage, t } from "../../../messages/index.ts";
import { type CrawlerActivity, DAY, HOUR } from "../../../monitor/logs/index.ts";
import type { Story } from "../../events/index.ts";
import { type Html, html } from "../markup.ts";

/** Okabe and Ito's palette, which stays distinct with the common kinds of colour blindness. The last is for the rest. */
const COLOURS = ["#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "#98a1ad"];
/** In pixels. Widths are in percent, so that the chart fits any screen while its labels keep their size. */
const [HEIGHT, TOP, BOTTOM] = [296, 28, 28];
const MAX_DATES = 6;

const MAX_BARS = 100;

/** Requests over time as stacked bars: the first few crawlers, and the rest together. Each event is marked with its number. */
export function timelineChart(
  crawlers: readonly CrawlerActivity[],
  events: readonly Pick<Story, "time" | "headline">[],
): Html {
  const starts = crawlers
    .flatMap(({ hours }) => [hours[0]?.[0], hours.at(-1)?.[0]])
    .filter((start) => start !== undefined);
  if (starts.length === 0) return html``;
  const [first, last] = [Math.min(...starts), Math.max(...starts)];
  const update = last - first < MAX_BARS * HOUR ? HOUR : Math.ceil((last - first + DAY) / DAY / MAX_BARS) * DAY;
  const start = first - (first % Math.min(update, DAY));
  const barCount = Math.floor((last - start) / update) + 1;

  const named = COLOURS.length - 1;
  const series = [
    ...crawlers.slice(0, named).map((crawler) => ({ name: crawler.name, members: [crawler] })),
    { name: t("chart.others"), members: crawlers.slice(named) },
  ]
    .filter(({ members }) => members.length > 0)
    .map(({ name, members }, at) => {
      const counts = Array<number>(barCount).fill(0);
      for (const [hour, count] of members.flatMap(({ hours }) => hours)) {
        const bar = Math.floor((hour - start) / update);
        counts[bar] = (counts[bar] ?? 0) + count;
      }
      return { name, counts, colour: COLOURS[at] };
    });
  const totalAt = (bar: number, upTo = series.length): number =>
    series.slice(0, upTo).reduce((sum, { counts }) => sum + (counts[bar] ?? 0), 0);
  const bars = Array.from({ length: barCount }, (_, bar) => bar);
  const tick = roundStep(Math.max(...bars.map((bar) => totalAt(bar))) / 4);

  const slot = 100 / Math.max(barCount, 8);
  const x = (bars: number): string => `${(slot * bars).toFixed(2)}%`;
  const y = (count: number): number => HEIGHT - BOTTOM - (count / (tick * 4)) * (HEIGHT - TOP - BOTTOM);
  const label = (bar: number): string =>
    new Date((start + bar * update) * 1000)
      .toISOString()
      .slice(update === HOUR ? 5 : 0, update === HOUR ? 16 : 10)
      .replace("T", " ");
  const title = update === HOUR ? t("chart.hourly") : t("chart.daily", update / DAY);

  const grid = [0, 1, 2, 3, 4].map(
    (at) =>
      html`<line x1="0" x2="100%" y1="${y(at * tick)}" y2="${y(at * tick)}"/><text x="-6" y="${y(at * tick) + 4}" text-anchor="end">${(at * tick).toLocaleString(currentLanguage(), { notation: "compact" })}</text>`,
  );
  const blocks = series.flatMap(({ name, counts, colour }, level) =>
    counts.map(
      (count, bar) =>
        count > 0 &&
        html`<rect x="${x(bar + 0.1)}" y="${y(totalAt(bar, level + 1)).toFixed(1)}" width="${x(0.8)}" height="${(y(0) - y(count)).toFixed(1)}" fill="${colour}"><title>${name}, ${label(bar)}: ${count}</title></rect>`,
    ),
  );
  // A narrow screen shows only every other date.
  const dates = bars
    .filter((bar) => bar % Math.ceil(100 / MAX_DATES / slot) === 0 && slot * bar < 85)
    .map(
      (bar, at) =>
        html`<text class="${at % 2 === 0 ? "" : "spare"}" x="${x(bar + 0.1)}" y="${HEIGHT - 8}">${label(bar)}</text>`,
    );
  const marks = events.map(({ time, headline }, at) => {
    const place = x(Math.min(Math.max((time - start) / update, 0), barCount - 0.2));
    return html`<g class="event"><title>${headline}</title><line x1="${place}" x2="${place}" y1="12" y2="${y(0)}"/><circle cx="${place}" cy="11" r="10"/><text x="${place}" y="15" text-anchor="middle">${at + 1}</text></g>`;
  });
  return html`<h2>${title} <small>UTC</small></h2>
<div class="timeline"><svg height="${HEIGHT}" role="img" aria-label="${title}">${grid}${blocks}${dates}${marks}</svg></div>
<ul class="legend">${series.map(({ name, colour }) => html`<li><i style="background:${colour}"></i>${name}</li>`)}</ul>`;
}

/** The next round whole number. */
function roundStep(least: number): number {
  const power = 10 ** Math.floor(Math.log10(Math.max(least, 1)));
  return ([1, 2, 3, 4, 5, 8].find((factor) => factor * power >= least) ?? 10) * power;
}
