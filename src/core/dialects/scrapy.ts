import { normalizer } from "../escapes.ts";
import { type Rule, wildcardRule } from "../rule.ts";
import { bing } from "./bing.ts";
import type { Dialect } from "./dialect.ts";
import { isRooted, prepareUtf8, rfc9309 } from "./rfc9309.ts";
import { plainSpaces, splitReference } from "./urllib.ts";

// Protego respells the path, and leaves parameters and query as they are.
const respellPath = normalizer({ escaped: /[^\w.~=/%-]/, unescaped: /[\w.~=-]/ });
const respellPattern = normalizer({ escaped: /[^\w.~=/%*-]/, unescaped: /[\w.~=-]/ });

function normalizePath(target: string): string {
  const { path, tail } = splitReference(target);
  const bareEnd = tail === "" ? target.slice(path.length) : tail;
  return respellPath(path) + bareEnd;
}

function normalizePattern(value: string): string {
  // A final "?", ";" or "$" is set aside, and put back after the path even when a query follows.
  const last = /[?;$]$/.test(value) ? value.slice(-1) : "";
  const { path, tail } = splitReference(value.slice(0, value.length - last.length));
  return respellPattern(path) + last + tail;
}

function rules(allow: boolean, value: string, line: number): Rule[] {
  const rooted = /^https?:\/\//.test(value) ? `/${value}` : value;
  if (!isRooted(rooted)) return [];
  // A "$" is tried both as an anchor and as itself.
  const spellings = rooted.includes("$") ? [rooted, rooted.replaceAll("$", "%24")] : [rooted];
  return spellings.map(normalizePattern).flatMap((pattern) => {
    const rule = wildcardRule(allow, pattern, line);
    if (!allow || !pattern.endsWith("/index.html")) return [rule];
    return [rule, wildcardRule(allow, `${pattern.slice(0, -"index.html".length)}$`, line)];
  });
}

/** Protego 0.6.1, the parser that Scrapy uses. */
export const scrapy: Dialect<"scrapy"> = {
  ...rfc9309,
  name: "scrapy",
  tier: "minor",

  prepare: (octets) => plainSpaces(prepareUtf8(octets)),
  forgives(line, text) {
    const key = text.slice(line.keyStart, line.keyEnd);
    const isKnown = line.spelling !== "suffixed" || key.toLowerCase() === "sitemaps";
    return isKnown && (line.hasColon || key === key.toLowerCase());
  },

  endsAgentRun: bing.endsAgentRun,

  namesInValue: (value) => [value === "*" ? value : value.toLowerCase().replaceAll("*", "")].filter(Boolean),
  // It searches the whole header for the file's names, and takes the longest.
  namesOfAgent: (agent) => [agent.trim().toLowerCase()],
  pick(index, name) {
    let longest = "";
    for (const candidate of index.keys()) {
      if (candidate.length > longest.length && name.includes(candidate)) longest = candidate;
    }
    return index.get(longest);
  },

  normalizePath,
  rules,
  exemptsRobotsTxt: false,
};
