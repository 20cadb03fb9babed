import { type DirectoryOptions, directoryFor } from "../../model/crawlers/index.ts";
import { groupBy, USAGE_GROUP } from "../../parser/index.ts";
import type { RuleLine, Setting } from "../edit/index.ts";
import { generateForSite } from "./generate.ts";
import type { Policy } from "./policy.ts";
import { asciiUrl, fileSettingsOf, usageRulesOf } from "./settings.ts";

export interface NextRule {
  userAgent: string;
  allow?: string[];
  disallow?: string[];
  crawlDelay?: number;
  other?: Record<string, string[]>;
}

/** Fits Next.js's `MetadataRoute.Robots`, without depending on Next.js. */
export interface NextRobots {
  rules: NextRule[];
  sitemap: string[];
}

/** A policy as the value to return from `app/robots.ts`. */
export function toNextRobots(unchecked: Policy, options: DirectoryOptions = {}): NextRobots {
  const { policy, groups } = generateForSite(unchecked, directoryFor(options));
  const general = fileSettingsOf(policy);
  // Next.js has no place for lines outside a group.
  const license = policy.license ? [{ key: "License", value: asciiUrl(policy.license) }] : [];
  const rules = groups.map(({ name, rules: lines, crawlDelay, settings }): NextRule => {
    const others = [...settings, ...license, ...(name === "*" ? general.filter(({ key }) => key !== "Sitemap") : [])];
    return {
      userAgent: name,
      ...pathsOf(lines),
      ...(crawlDelay !== undefined && { crawlDelay }),
      ...otherLines(others),
    };
  });
  const usageRules = usageRulesOf(policy);
  const usage = usageRules && { userAgent: USAGE_GROUP, ...pathsOf(usageRules) };
  return {
    rules: usage ? [...rules, usage] : rules,
    sitemap: general.filter(({ key }) => key === "Sitemap").map(({ value }) => value),
  };
}

/** Next.js writes nothing for an empty Disallow, which would join two groups, and writes all Allow lines first. */
function pathsOf(lines: readonly RuleLine[]): Pick<NextRule, "allow" | "disallow"> {
  if (lines.length === 0) return { allow: ["/"] };
  const patterns = (allow: boolean): string[] =>
    lines.filter((line) => line.allow === allow).map(({ pattern }) => pattern);
  return { allow: patterns(true).filter((pattern) => pattern !== "/"), disallow: patterns(false) };
}

function otherLines(settings: readonly Setting[]): Pick<NextRule, "other"> {
  const byKey = [...groupBy(settings, ({ key }) => key)].map(([key, all]) => [key, all.map(({ value }) => value)]);
  return settings.length > 0 ? { other: Object.fromEntries(byKey) } : {};
}
