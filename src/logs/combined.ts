/** nginx's and Apache's `[host] address ident user [time] "request" status bytes "referrer" "agent"`. */
import { escapeNonAscii } from "../core/escapes.ts";
import type { LineParser } from "./request.ts";

const BACKSLASH = 0x5c;
const MONTHS = "janfebmaraprmayjunjulaugsepoctnovdec";
const TIME = /^(\d\d)\/([a-z]{3})\/(\d{4}):(\d\d):(\d\d):\d\d ([+-])(\d\d):?(\d\d)$/i;

const digitAt = (line: string, at: number): number => line.charCodeAt(at) - 48;

export function combinedParser(): LineParser {
  // Neighbouring lines nearly always share their minute, and working that out is the costly part.
  let [minute, zone, minuteTime] = ["?", "?", 0];
  const timeOf = (line: string, start: number, end: number): number => {
    if (line.slice(start, start + 18) !== minute || line.slice(start + 20, end) !== zone) {
      const written = line.slice(start, end);
      const match = TIME.exec(written);
      if (!match) return /^\d{4}-\d\d-\d\dT/.test(written) ? Date.parse(written) / 1000 : Number.NaN;
      const [, day, month = "", year, hour, minutes, sign, zoneHours, zoneMinutes] = match;
      const monthAt = MONTHS.indexOf(month.toLowerCase());
      if (monthAt % 3 !== 0) return Number.NaN;
      const offset = (sign === "-" ? -60 : 60) * (Number(zoneHours) * 60 + Number(zoneMinutes));
      [minute, zone] = [written.slice(0, 18), written.slice(20)];
      minuteTime = Date.UTC(Number(year), monthAt / 3, Number(day), Number(hour), Number(minutes)) / 1000 - offset;
    }
    return minuteTime + digitAt(line, start + 18) * 10 + digitAt(line, start + 19);
  };

  return (line) => {
    let bracket = line.indexOf("[");
    // An IPv6 host has brackets too.
    if (bracket === 0) bracket = line.indexOf("[", 1);
    const requestStart = line.indexOf('"', bracket) + 1;
    if (bracket < 2 || line[requestStart - 3] !== "]") return undefined;
    const time = timeOf(line, bracket + 1, requestStart - 3);
    const requestEnd = closingQuote(line, requestStart);
    if (Number.isNaN(time) || requestEnd === -1 || line[requestEnd + 5] !== " ") return undefined;

    let bytes = 0;
    let at = requestEnd + 6;
    for (let digit = digitAt(line, at); digit >= 0 && digit <= 9; digit = digitAt(line, ++at))
      bytes = bytes * 10 + digit;
    if (line[at] === "-") at++;
    let userAgent: string | undefined;
    if (line[at + 1] === '"') {
      const agentStart = closingQuote(line, at + 2) + 3;
      const agentEnd = agentStart > 2 && line[agentStart - 1] === '"' ? closingQuote(line, agentStart) : -1;
      if (agentEnd === -1) return undefined;
      userAgent = line.slice(agentStart, agentEnd);
    }

    const firstEnd = line.indexOf(" ");
    // After the address comes "-" for the ident. Anything else there is the address, behind a virtual host.
    const hasHost = line[firstEnd + 1] !== "-" && line[firstEnd - 1] !== ",";
    const address = hasHost ? line.slice(firstEnd + 1, line.indexOf(" ", firstEnd + 1)) : line.slice(0, firstEnd);
    const targetStart = line.indexOf(" ", requestStart) + 1;
    const hasProtocol = line[requestEnd - 9] === " ";
    const target = targetStart > requestEnd ? "" : line.slice(targetStart, hasProtocol ? requestEnd - 9 : requestEnd);
    const status =
      digitAt(line, requestEnd + 2) * 100 + digitAt(line, requestEnd + 3) * 10 + digitAt(line, requestEnd + 4);
    return { address, time, host: hasHost ? line.slice(0, firstEnd) : "", target, status, bytes, userAgent };
  };
}

function closingQuote(line: string, from: number): number {
  for (let at = line.indexOf('"', from); at !== -1; at = line.indexOf('"', at + 1)) {
    let backslashes = 0;
    while (line.charCodeAt(at - 1 - backslashes) === BACKSLASH) backslashes++;
    if (backslashes % 2 === 0) return at;
  }
  return -1;
}

/** Servers log a raw byte as `\xD0` or as itself, and a quote as `\"`. A client would have escaped them. */
export function asSent(target: string): string {
  return escapeNonAscii(
    target
      .replace(/\\x([\dA-F]{2})|\\(["\\])/gi, (_, hex, sign) => sign ?? `%${hex.toUpperCase()}`)
      .replace(/ HTTP\/[\d.]+$/, ""),
  );
}
