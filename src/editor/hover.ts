import { pathDecidedBy } from "../analysis/access.ts";
import { Budget } from "../analysis/budget.ts";
import { RobotsFile } from "../analysis/robots-file.ts";
import { rfc9309 } from "../core/dialects/rfc9309.ts";
import { toText } from "../core/octets.ts";
import { crawlerNamed } from "../crawlers/directory.ts";
import { nameOf } from "../lint/groups.ts";
import { t } from "../messages/current.ts";
import { crawlersAsObject, shownUrl } from "../messages/phrases.ts";
import { factsAbout } from "../report/crawler-facts.ts";
import { blocksOf } from "../syntax/blocks.ts";
import { isRule, keySpan, valueSpan } from "../syntax/document.ts";
import { linesOf, type Position, scanLine } from "./positions.ts";

/** Plain text about what is between two characters of a line. */
export interface Hover {
  readonly from: number;
  readonly to: number;
  readonly title: string;
  readonly lines: readonly string[];
}

export function hover(text: string, { line: lineIndex, character }: Position): Hover | undefined {
  const { line, charactersOf } = scanLine(linesOf(text)[lineIndex] ?? "");
  const [key, value] = [charactersOf(keySpan(line)), charactersOf(valueSpan(line))];
  if (!line.directive || character < key.from || character > value.to) return undefined;
  if (character <= key.to) return { ...key, title: line.directive.key, lines: [t(`directive.${line.directive.key}`)] };

  const crawler = line.kind === "user-agent" ? crawlerNamed(nameOf(line)) : undefined;
  if (crawler)
    return {
      ...value,
      title: crawler.name,
      lines: factsAbout(crawler)
        .slice(0, -1)
        .map(([label, fact]) => t("labelled", label, fact)),
    };
  const effect = isRule(line) ? effectOfRule(RobotsFile.from(text), lineIndex + 1) : undefined;
  return effect && { ...value, ...effect };
}

function effectOfRule(file: RobotsFile, number: number): Pick<Hover, "title" | "lines"> | undefined {
  const agents =
    blocksOf(file.document).find(({ rules }) => rules.some((rule) => rule.number === number))?.agents ?? [];
  const [first] = agents;
  if (!first) return undefined;
  const budget = new Budget(5_000_000);
  const set = file.rulesFor(rfc9309, { name: nameOf(first) }, budget);
  const rule = set.rules.find(({ line }) => line === number);
  const path = rule && pathDecidedBy(rule, set, budget);
  if (!rule || path === undefined) return budget.isSpent ? undefined : { title: t("hover.no-effect"), lines: [] };
  const who = crawlersAsObject(agents.map(({ value }) => toText(value)));
  return { title: t("hover.rule", rule.allow, shownUrl(path)), lines: [t("for-crawlers", who)] };
}
