import { ANY_OTHER } from "../analysis/compared-crawlers.ts";
import type { Disagreement } from "../analysis/disagreements.ts";
import type { Audience, DecidingRule, Summary } from "../analysis/summary.ts";
import { say, t } from "../messages/current.ts";
import type { Text } from "../messages/message.ts";
import { msg } from "../messages/message.ts";
import { crawlerList, listed, shortened, shownUrl } from "../messages/phrases.ts";
import { disagreementSentence, worthShowing } from "./sentences.ts";
import { hanging, lines, padded, paint, shown } from "./terminal.ts";
import { accessSections } from "./who-gets-in.ts";

const STANDINGS = [
  { label: msg("standing.allowed"), colour: "green", accesses: ["open", "some-closed"] },
  { label: msg("standing.few"), colour: "yellow", accesses: ["most-closed"] },
  { label: msg("standing.blocked"), colour: "red", accesses: ["closed"] },
] as const;

export interface SummaryOptions {
  /** The most crawlers, groups or sitemaps to list, and the most rules of a group. */
  readonly most: number;
  readonly mostRules: number;
  readonly showsMinorDialects: boolean;
}

/** `most` caps each list, so that an ordinary file fits a screen. */
export function summaryText(summary: Summary, options: SummaryOptions): string {
  const [{ exact, audiences, settings }, { most }] = [summary, options];
  const disagreements = worthShowing(summary.disagreements, options.showsMinorDialects);
  const blockedFirst = audiences.toSorted((a, b) => Number(b.access === "closed") - Number(a.access === "closed"));
  const hidden = audiences.length - most;
  const kinds = accessSections(summary).flatMap(({ title, crawlers }) =>
    STANDINGS.flatMap(({ label, colour, accesses }) => {
      const names = crawlers.filter(({ access }) => accesses.some((each) => each === access)).map(({ name }) => name);
      return names.length > 0 ? t("labelled", paint(colour, say(label)), listed(names, most + 1)) : [];
    }).map((standing, at) => hanging(`  ${padded(at === 0 ? say(title) : "", 13)}`, standing)),
  );
  return [
    ...blockedFirst.slice(0, most).map((audience) => accessText(audience, audiences.length === 1, options)),
    hidden > 0 && lines(t("explain.more-groups", hidden)),
    lines(paint("bold", t("explain.who")), kinds),
    disagreements.length > 0 && lines(paint("bold", t("explain.disagreements")), disagreements.map(disagreementText)),
    Object.keys(settings).length > 0 && lines(settingLines(settings, "", most)),
    !exact && lines(paint("yellow", t("explain.incomplete"))),
  ]
    .filter(Boolean)
    .join("\n");
}

function accessText(audience: Audience, isOnly: boolean, { most, mostRules }: SummaryOptions): string {
  const { agents, access, closed, open, settings } = audience;
  const named = agents.includes(ANY_OTHER)
    ? crawlerList(agents)
    : listed(
        agents.map((name) => shortened(name, 40)),
        most + 2,
      );
  const ruleLines = (rules: readonly DecidingRule[], label: (text: Text) => Text): string[] => [
    ...rules.slice(0, mostRules).map(({ line, rule, path }) => {
      const [pattern, example] = [shownUrl(rule.replace(/^[^:]*:\s*/, "") || "/", 50), shownUrl(path, 50)];
      const place = example === pattern ? msg("explain.line", line) : msg("explain.example", example, line);
      return `  ${shown(label(pattern))}${paint("dim", shown(place))}`;
    }),
    ...(rules.length > mostRules ? [`  ${t("more-with-all", rules.length - mostRules)}`] : []),
  ];
  // Under "can crawl only", the rule that blocks everything else goes without saying.
  const isAllowList = access === "most-closed";
  const [first, exceptions] = isAllowList
    ? [open, closed.filter(({ path }) => !/^\/(?:page)?$/.test(path))]
    : [closed, open];
  return lines(
    hanging("", paint("bold", shown(msg(`access.${access}`, isOnly ? msg("explain.everyone") : named)))),
    access !== "closed" && [
      ...ruleLines(first, (pattern) => pattern),
      ...ruleLines(exceptions, (pattern) => msg("explain.exception", isAllowList, pattern)),
    ],
    settingLines(settings, "  ", most),
  );
}

export function disagreementText(disagreement: Disagreement): string {
  return hanging("  ", shown(disagreementSentence(disagreement)), 4);
}

function settingLines(settings: Summary["settings"], indent: string, most: number): string[] {
  return Object.entries(settings).map(([key, values]) => {
    const list = listed(
      values.map((value) => shownUrl(value, 120)),
      Math.ceil(most / 2),
    );
    return hanging(indent, `${key}: ${shown(list)}`, indent.length + 2);
  });
}
