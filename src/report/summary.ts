import type { Access } from "../analysis/access.ts";
import { ANY_OTHER } from "../analysis/audience.ts";
import type { Disagreement } from "../analysis/disagreements.ts";
import type { Audience, Effect, Summary } from "../analysis/summary.ts";
import { counted, crawlerList, listed, shortened, shownUrl } from "../messages/phrases.ts";
import { disagreementSentence } from "./sentences.ts";
import { hanging, lines, paint, visible } from "./terminal.ts";
import { accessSections } from "./who-gets-in.ts";

const ACCESS: Readonly<Record<Access, string>> = {
  open: "may fetch everything",
  "some-closed": "may fetch everything but",
  "most-closed": "may fetch only",
  closed: "may fetch nothing",
};
const STANDINGS = [
  { label: paint("green", "in:"), accesses: ["open", "some-closed"] },
  { label: paint("yellow", "a few paths only:"), accesses: ["most-closed"] },
  { label: paint("red", "out:"), accesses: ["closed"] },
];

/** `most` caps each list, so that an ordinary file fits a screen. */
export function summaryText(summary: Summary, most: number): string {
  const { exact, audiences, disagreements, settings } = summary;
  const shutOutFirst = audiences.toSorted((a, b) => Number(b.access === "closed") - Number(a.access === "closed"));
  const hidden = audiences.length - most;
  const kinds = accessSections(summary).flatMap(({ title, crawlers }) =>
    STANDINGS.flatMap(({ label, accesses }) => {
      const found = crawlers.filter(({ access }) => accesses.includes(access));
      return found.length > 0
        ? `${label} ${listed(
            found.map(({ name }) => name),
            most + 1,
          )}`
        : [];
    }).map((standing, at) => hanging(`  ${(at === 0 ? title : "").padEnd(13)}`, 15, standing)),
  );
  return [
    ...shutOutFirst.slice(0, most).map((audience) => audienceText(audience, audiences.length === 1, most)),
    hidden > 0 && lines(`And ${counted(hidden, "more group")}; --all lists them.`),
    lines(paint("bold", "Who gets in"), kinds),
    disagreements.length > 0 &&
      lines(paint("bold", "Where readers disagree with the standard"), disagreements.map(disagreementText)),
    Object.keys(settings).length > 0 && lines(settingLines(settings, "", most)),
    !exact &&
      lines(paint("yellow", "The file is too intricate to explain in full: some rules or crawlers are missing above.")),
  ]
    .filter(Boolean)
    .join("\n");
}

function audienceText({ agents, access, closed, open, settings }: Audience, isOnly: boolean, most: number): string {
  const named = agents.map((name) => shortened(name, 40));
  const who = isOnly
    ? "Every crawler"
    : agents.includes(ANY_OTHER)
      ? crawlerList(agents).replace(/^any/, "Any")
      : listed(named, most + 2);
  const effects = (found: readonly Effect[], label: string): string[] => [
    ...found.slice(0, most).map(({ line, rule, path }) => {
      const pattern = shortened(rule.replace(/^[^:]*:\s*/, "") || "/", 50);
      const shown = shownUrl(path, 50);
      const example = path === pattern || shown === pattern ? "" : `, such as ${shown}`;
      return `  ${label}${visible(pattern)}${paint("dim", visible(`${example} (line ${line})`))}`;
    }),
    ...(found.length > most ? [`  ${label}${found.length - most} more; --all lists them`] : []),
  ];
  // Under "may fetch only", the ban on everything else goes without saying.
  const [first, exceptions] =
    access === "most-closed" ? [open, closed.filter(({ path }) => !/^\/(?:page)?$/.test(path))] : [closed, open];
  return lines(
    hanging(
      "",
      0,
      paint("bold", `${visible(who)} ${ACCESS[access]}${access === "open" || access === "closed" ? "." : ":"}`),
    ),
    access !== "closed" && [
      ...effects(first, ""),
      ...effects(exceptions, access === "most-closed" ? "but not " : "yet may fetch "),
    ],
    settingLines(settings, "  ", most),
  );
}

export function disagreementText(disagreement: Disagreement): string {
  return hanging("  ", 4, visible(disagreementSentence(disagreement)));
}

function settingLines(settings: Summary["settings"], indent: string, most: number): string[] {
  return Object.entries(settings).map(([key, values]) =>
    hanging(
      indent,
      indent.length + 2,
      visible(
        `${key}: ${listed(
          values.map((value) => shortened(value, 120)),
          Math.ceil(most / 2),
        )}`,
      ),
    ),
  );
}
