import { crawlersAsObject, type Message, shownUrl, t } from "../../messages/index.ts";
import { Budget, classesOf, namesOf, pathDecidedBy, RobotsFile, realCrawlers } from "../../model/analysis/index.ts";
import { type DirectoryOptions, directoryFor } from "../../model/crawlers/index.ts";
import { isRule, keySpan, nameOf, valueSpan } from "../../model/syntax/index.ts";
import type { Input } from "../../parser/index.ts";
import { factsAbout } from "../wording/index.ts";
import { linesOf, type Position, scanLine } from "./positions.ts";

/** Plain text about what is between two characters of a line. */
export interface Hover {
  readonly from: number;
  readonly to: number;
  readonly title: string;
  readonly lines: readonly string[];
}

export function hover(
  input: Input,
  { line: lineIndex, character }: Position,
  options: DirectoryOptions = {},
): Hover | undefined {
  const directory = directoryFor(options);
  const text = typeof input === "string" ? input : new TextDecoder().decode(input);
  const { line, charactersOf } = scanLine(linesOf(text)[lineIndex] ?? "");
  const [key, value] = [charactersOf(keySpan(line)), charactersOf(valueSpan(line))];
  if (line.kind === "disallow" && line.hasColon && line.value === "")
    return {
      ...key,
      to: Math.max(value.to, character),
      title: t("hover.empty-disallow"),
      lines: [t("hover.empty-disallow-help")],
    };
  if (!line.directive || character < key.from || character > value.to) return undefined;
  if (character <= key.to) return { ...key, title: line.directive.key, lines: [t(`directive.${line.directive.key}`)] };

  const crawler = line.kind === "user-agent" ? directory.named(nameOf(line)) : undefined;
  if (crawler)
    return {
      ...value,
      title: crawler.name,
      lines: factsAbout(crawler)
        .slice(0, -1)
        .map(([label, fact]) => t("labelled", label, fact)),
    };
  const effect = isRule(line) ? effectOfRule(RobotsFile.from(input, directory), lineIndex + 1) : undefined;
  return effect && { ...value, ...effect };
}

/** For every crawler in its own dialect, since a group can be merged with another for only some of its names. */
function effectOfRule(file: RobotsFile, number: number): Pick<Hover, "title" | "lines"> {
  const budget = new Budget(10_000_000);
  const classes = classesOf(
    realCrawlers([file]),
    ({ dialect, agent }) => [file.rulesFor(dialect, agent, budget)] as const,
    budget,
  );
  const uses = classes.flatMap(({ sets: [set], compared }) => {
    const rules = set.rules.filter(({ line }) => line === number);
    const path = rules.map((rule) => pathDecidedBy(rule, set, budget)).find((found) => found !== undefined);
    return rules[0] ? { compared, path, allows: rules[0].allow } : [];
  });
  const [live, outranked] = [
    uses.filter(({ path }) => path !== undefined),
    uses.filter(({ path }) => path === undefined),
  ];
  const [first] = live;
  if (!first) return { title: budget.isSpent ? t("hover.undecided") : t("hover.no-effect"), lines: [] };
  const who = (some: typeof uses): Message => crawlersAsObject(namesOf(some.flatMap(({ compared }) => compared)));
  return {
    title: t("hover.rule", first.allows, shownUrl(first.path ?? "")),
    lines: [
      t("for-crawlers", who(live)),
      ...(outranked.length > 0 && !budget.isSpent ? [t("hover.outranked", who(outranked))] : []),
    ],
  };
}
