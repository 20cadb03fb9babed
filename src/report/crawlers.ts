import type { Crawler } from "../crawlers/crawler.ts";
import { factsAbout } from "./crawler-facts.ts";
import { lines, paint, table } from "./terminal.ts";

export function crawlersTable(crawlers: readonly Crawler[]): string {
  const rows = crawlers.map(({ name, operator, purpose, obeys, controlOnly }) => [
    name,
    operator,
    purpose,
    obeys + (controlOnly ? " (a control name only)" : ""),
  ]);
  const [heading = "", ...body] = table([["Name", "Operator", "Purpose", "Obeys"], ...rows]);
  return lines(paint("bold", heading), body);
}

export function crawlerText(crawler: Crawler): string {
  return lines(
    paint("bold", crawler.name),
    table(factsAbout(crawler)).map((row) => `  ${row}`),
  );
}
