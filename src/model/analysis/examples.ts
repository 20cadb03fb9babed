import { requestPath } from "../../parser/index.ts";
import type { Budget } from "./budget.ts";

/** Chooses what stands in for one "*", given the path before it and the literal text after it. */
type Filler = (before: string, after: string, isLast: boolean) => string;

/** Such as `sort=`, `utm_` or `PAGEN_`. */
const PARAMETER = /^(?:[\w[\]%-]+=|utm|[a-z]+_$|[a-z]*(?:clid|sess(?:ion)?_?id)$)/i;

const natural: Filler = (before, after, isLast) => {
  const inQuery = before.includes("?");
  if (before.endsWith("=")) return "1";
  if (isLast) return /[?&]$/.test(before) ? "q=1" : "";
  const stem = before.endsWith("/") ? "page" : "";
  if (after.startsWith("&")) return inQuery ? (before.endsWith("?") ? "q=1" : "") : `${stem}?q=1`;
  if (PARAMETER.test(after)) return !inQuery ? `${stem}?` : /[?&]$/.test(before) ? "" : "&";
  // A word in the pattern stays a word of its own.
  return /^[a-z\d]/i.test(after) && /[a-z\d]$/i.test(before + stem) ? `${stem}-` : stem;
};

/** For a "*" that must stand for something, as another rule takes the shorter path. */
const nonEmpty: Filler = (before, after, isLast) => {
  const usual = natural(before, after, isLast);
  if (usual !== "" || before.endsWith("/")) return usual || "page";
  if (isLast && /\.\w+$/.test(before) && !before.includes("?")) return "?q=1";
  return /[?&]$/.test(before) ? "q=1&" : "-1";
};

const FILLERS: readonly Filler[] = [
  natural,
  nonEmpty,
  // The last makes a query of what follows, where more characters can be sent than in a path.
  ...[..."xq7~_!+,@(", "?x"].map((filler) => () => filler),
];

/**
 * Turns a word into a path that a client really sends and for which `isWanted` is true.
 * Gives nothing when no client can send such a path, as with a raw space or a ".." segment.
 */
export function exampleFor(word: string, isWanted: (path: string) => boolean, budget: Budget): string | undefined {
  const [head = "", ...runs] = word.split("*");
  let wasSendable = false;
  for (const filler of runs.length > 0 ? FILLERS : FILLERS.slice(0, 1)) {
    if (!budget.spend(30 + word.length * (1 + runs.length / 16))) return undefined;
    const path = runs.reduce((before, after, at) => {
      return before + filler(before, after, at === runs.length - 1 && after === "") + after;
    }, head);
    if (requestPath(path) !== path) continue;
    if (isWanted(path)) return path;
    wasSendable = true;
  }
  // Some rule caught every filler that was tried, so a path may exist that was not found.
  if (wasSendable && runs.length > 0) budget.leaveGap();
  return undefined;
}

/** No client sends a raw space or a ".." segment, so a rule about one decides nothing. */
export const isSendable = (word: string, budget: Budget): boolean => exampleFor(word, () => true, budget) !== undefined;
