import type { Crawler } from "../crawlers/crawler.ts";
import { sayAll, t } from "../messages/current.ts";
import { msg } from "../messages/message.ts";
import { factsAbout } from "./crawler-facts.ts";
import { lines, paint, table } from "./terminal.ts";

export function crawlersTable(crawlers: readonly Crawler[]): string {
  const rows = crawlers.map(({ name, operator, purpose, obeys, controlOnly }) => [
    name,
    operator,
    t(`purpose.${purpose}`),
    controlOnly ? t("aside", msg(obeys), msg("crawlers.control-only")) : t(obeys),
  ]);
  const [heading = "", ...body] = table([
    [t("column.name"), t("column.operator"), t("column.purpose"), t("column.obeys")],
    ...rows,
  ]);
  return lines(paint("bold", heading), body);
}

export function crawlerText(crawler: Crawler): string {
  return lines(
    paint("bold", crawler.name),
    table(sayAll(factsAbout(crawler))).map((row) => `  ${row}`),
  );
}
