import type { Answer } from "../fetch/snapshot.ts";

/** How long an answer about a robots.txt holds, in milliseconds. */

const SECOND = 1000;
const MINUTE = 60 * SECOND;
const HOUR = 60 * MINUTE;

/** RFC 9309 section 2.4. */
const LONGEST = 24 * HOUR;
/** So that `no-store` does not double the traffic to a site. */
export const SHORTEST = MINUTE;
/** RFC 9309 section 2.3.1.4: how long the last good copy may stand in for an unreachable file. */
export const LONGEST_STALE = 30 * 24 * HOUR;

type Headers = Answer["headers"];

export function lifetimeOf(headers: Headers, now: number): number {
  const control = headers["cache-control"] ?? "";
  if (/\bno-(?:cache|store)\b(?!=)/i.test(control)) return SHORTEST;
  const maxAge = /(?:^|[ ,])max-age="?(\d+)/i.exec(control)?.[1];
  const age = (Number(headers.age) || 0) * SECOND;
  // An Expires that is no date means "already", by RFC 9111 section 5.3.
  const untilExpiry =
    headers.expires === undefined
      ? LONGEST
      : Date.parse(headers.expires) - (Date.parse(headers.date ?? "") || now) || 0;
  const lifetime = maxAge === undefined ? untilExpiry : Number(maxAge) * SECOND - age;
  return Math.min(Math.max(lifetime, SHORTEST), LONGEST);
}

/** Doubles with each failure in a row, from 10 s up to an hour. Retry-After is heeded up to a day. */
export function backOff(failures: number, headers: Headers | undefined, now: number): number {
  const retryAfter = headers?.["retry-after"] ?? "";
  const asked = /^\d+$/.test(retryAfter) ? Number(retryAfter) * SECOND : Date.parse(retryAfter) - now;
  const doubled = (first: number): number => Math.min(first * 2 ** (failures - 1), HOUR);
  return Number.isNaN(asked) ? doubled(10 * SECOND) : Math.min(Math.max(asked, doubled(SECOND)), LONGEST);
}
