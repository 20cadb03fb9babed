import type { Change, Diff, SettingChange } from "../analysis/diff.ts";
import { counted, crawlerList, listed, shortened, shownUrl } from "../messages/phrases.ts";
import { type Section, sectionsOf } from "./sections.ts";
import { hanging, lines, paint, visible } from "./terminal.ts";
import { decidingLine } from "./verdicts.ts";

/** How many items a list in a report shows, unless `--all` is given. */
export const MOST_LISTED = 10;

const EQUIVALENT = "The files are equivalent: no crawler's verdict on any URL changes, and no setting does.";
const SCOPE = "Simpler parsers, such as Scrapy's, are compared only where a file names them, or with --dialect.";
const UNDECIDED =
  "Undecided: the files are too intricate to compare in full, so there may be changes that are not listed.";

/** The full list, when the headline had to cut it short. */
function everyone({ agents }: Section, most: number): string | undefined {
  return agents.length > 3
    ? listed(
        agents
          .map((name) => shortened(name, 40))
          .sort((a, b) => Number(a === "*") - Number(b === "*"))
          .map((name) => (name === "*" ? "any crawler not named" : name)),
        most * 2,
      )
    : undefined;
}

function settingLines(
  { key, agents, before, after }: SettingChange,
  quote: (text: string) => string,
  most: number,
): string[] {
  const label = `${quote(key)}${agents.length > 0 ? ` for ${agents.length === 1 && agents[0] === "*" ? "any crawler not named" : quote(crawlerList(agents))}` : ""}`;
  const values = (texts: readonly string[]): string =>
    listed(
      texts.map((text) => quote(shortened(text, 200))),
      most,
    );
  if (before.length === 1 && after.length === 1) return [`${label}: ${values(before)} becomes ${values(after)}`];
  const without = (texts: readonly string[], others: ReadonlySet<string>): string[] =>
    texts.filter((text) => !others.has(text));
  const [removed, added] = [without(before, new Set(after)), without(after, new Set(before))];
  return [
    ...(removed.length > 0 ? [`${label}: removed ${values(removed)}`] : []),
    ...(added.length > 0 ? [`${label}: added ${values(added)}`] : []),
  ];
}

/** `most` caps the examples in a section, and the sections. */
export function diffText({ equivalent, exact, changes, settings }: Diff, most: number): string {
  if (equivalent) return lines(paint("green", EQUIVALENT), paint("dim", SCOPE));
  const { sections, hiddenSections } = sectionsOf(changes, most);
  const changeLines = ({ path, before, after }: Change): string[] => [
    `  ${before.allowed ? paint("red", "closed") : paint("green", "opened")}  ${visible(shownUrl(path, 200))}`,
    paint("dim", `          before: ${decidingLine(before)}`),
    paint("dim", `          after:  ${decidingLine(after)}`),
  ];
  const blocks = sections.map((section) => {
    const all = everyone(section, most);
    return lines(
      paint("bold", visible(section.headline)),
      all && hanging("  for ", 6, visible(all)),
      section.changes.flatMap(changeLines),
      section.likewise && hanging("  ", 2, section.likewise),
      section.hidden > 0 && `  and ${section.hidden} more; --all lists them`,
    );
  });
  return [
    ...blocks,
    hiddenSections > 0 &&
      lines(`And changes for ${counted(hiddenSections, "more set")} of crawlers; --all lists them.`),
    exact && changes.length === 0 && lines("No crawler's verdict on any URL changes."),
    settings.length > 0 &&
      lines(
        paint("bold", "Settings"),
        settings.flatMap((change) => settingLines(change, visible, most)).map((line) => `  ${line}`),
      ),
    !exact && lines(paint("yellow", UNDECIDED)),
  ]
    .filter(Boolean)
    .join("\n");
}

/** For a pull request comment. Text from the files stands only in code spans, where it can neither link nor mention. */
export function diffMarkdown({ equivalent, exact, changes, settings }: Diff, most: number): string {
  const { sections, hiddenSections } = sectionsOf(changes, most);
  const cell = (text: string): string => code(shortened(text, 200)).replaceAll("|", "\\|");
  const side = ({ line, rule }: Change["before"]): string =>
    line === null ? "no rule matches" : `line ${line}: ${cell(rule ?? "")}`;
  const row = ({ path, before, after }: Change): string =>
    `| ${before.allowed ? "closed" : "opened"} | ${cell(shownUrl(path, 200))} | ${side(before)} | ${side(after)} |`;
  return [
    lines("### What this change to robots.txt does"),
    equivalent && lines(EQUIVALENT, SCOPE),
    !exact && lines(`**${UNDECIDED}**`),
    ...sections.map((section) => {
      const all = everyone(section, most);
      return lines(
        `**${prose(section.headline)}**`,
        all && ["", `For ${prose(all)}.`],
        ["", "| | Example URL | Before | After |", "|-|-|-|-|"],
        section.changes.map(row),
        section.likewise && ["", section.likewise],
        section.hidden > 0 && ["", `And ${section.hidden} more.`],
      );
    }),
    hiddenSections > 0 && lines(`And changes for ${counted(hiddenSections, "more set")} of crawlers.`),
    settings.length > 0 &&
      lines(
        "**Settings**",
        "",
        settings.flatMap((change) => settingLines(change, code, most)).map((line) => `- ${line}`),
      ),
  ]
    .filter(Boolean)
    .join("\n");
}

function code(text: string): string {
  const fence = "`".repeat(Math.max(0, ...(text.match(/`+/g) ?? []).map(({ length }) => length)) + 1);
  return fence.length > 1 ? `${fence} ${visible(text)} ${fence}` : `${fence}${visible(text)}${fence}`;
}

/** A sentence with crawlers' names in it: any word that is not plain goes in a code span. */
function prose(sentence: string): string {
  return sentence.replace(/\S+/g, (word) => (/^[A-Za-z\d-]+[,:]?$/.test(word) ? word : code(word)));
}
