import type { LineParser } from "./request.ts";

/** The W3C extended format of IIS, by the columns that its `#Fields:` line names. Its times are UTC. */
export function w3cParser(fieldsLine: string): LineParser {
  const names = fieldsLine.toLowerCase().trim().split(/\s+/).slice(1);
  const wanted = "date time c-ip cs-host cs-uri-stem cs-uri-query sc-status sc-bytes cs(user-agent)".split(" ");
  const columns = wanted.map((name) => names.indexOf(name));

  return (line) => {
    const cells = line.trim().split(/[ \t]/);
    const [date, clock, address = "", host = "", stem, query, status, bytes, userAgent] = columns.map(
      (column) => cells[column],
    );
    const time = Date.parse(`${date}T${clock}Z`) / 1000;
    if (cells.length !== names.length || stem === undefined || Number.isNaN(time)) return undefined;
    const target = query && query !== "-" ? `${stem}?${query}` : stem;
    return {
      address,
      time,
      host: host === "-" ? "" : host,
      target,
      status: Number(status),
      bytes: Number(bytes) || 0,
      userAgent: userAgent?.replaceAll("+", " "),
    };
  };
}
