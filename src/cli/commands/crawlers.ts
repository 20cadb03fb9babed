import { Command, Option } from "commander";
import { type Crawler, PURPOSES, type Purpose } from "../../crawlers/crawler.ts";
import { crawlerNamed, crawlers, findCrawler } from "../../crawlers/directory.ts";
import { findRetired } from "../../crawlers/retired.ts";
import { crawlersTable, crawlerText } from "../../report/crawlers.ts";
import { remarkOnSlip } from "../../report/sentences.ts";
import { formatOption } from "../options.ts";
import { exitWith } from "../outcome.ts";
import { notice, print, printJson } from "../output.ts";

interface Flags {
  readonly purpose?: Purpose;
  readonly format: "text" | "json";
}

export function crawlersCommand(): Command {
  return new Command("crawlers")
    .description("look up who crawls, why, and whether they obey")
    .argument("[query]", "part of a name or an operator, or a whole User-Agent header")
    .addOption(new Option("--purpose <purpose>", "only crawlers with this purpose").choices(PURPOSES))
    .addOption(formatOption())
    .action(lookUp);
}

async function lookUp(query = "", { purpose, format }: Flags): Promise<void> {
  const found = search(query).filter((crawler) => purpose === undefined || crawler.purpose === purpose);
  const [first, ...others] = found;
  if (format === "json") await printJson({ crawlers: found });
  else if (first && (others.length === 0 || first === crawlerNamed(query)))
    await print(crawlerText(first) + (others.length > 0 ? `\n${crawlersTable(others)}` : ""));
  else if (first) await print(crawlersTable(found));
  if (first) return;

  exitWith("found");
  const retired = findRetired(query);
  const successor = retired?.successor ? ` Its work is now done by ${retired.successor}.` : "";
  notice(retired ? `${retired.name} is retired.${successor}` : (remarkOnSlip(query)[0] ?? "No known crawler matches."));
}

/** An exact name comes first. */
function search(query: string): Crawler[] {
  const words = query.trim().toLowerCase();
  const partial = crawlers.filter(
    ({ name, operator, purpose }) => `${name}\n${operator}`.toLowerCase().includes(words) || purpose === words,
  );
  const exact = partial.length > 0 ? crawlerNamed(words) : findCrawler(query);
  return [...new Set([...(exact ? [exact] : []), ...partial])];
}
