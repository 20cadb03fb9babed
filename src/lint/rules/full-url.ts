import { isRule } from "../../syntax/document.ts";
import { replace } from "../../syntax/edits.ts";
import type { LintRule } from "../rule.ts";

const ORIGIN =
  /^(?:https?:\/\/|(?:\/\/)?www\.)[^/? ]*|^(?:[\w-]+\.){1,5}(?:com|org|net|edu|gov|cn|ru)(?:\.[a-z]{2})?(?=\/)/i;

const hostOf = (url: string): string => url.toLowerCase().replace(/^(?:https?:)?(?:\/\/)?(?:www\.)?([^/]*).*/s, "$1");

export const fullUrl: LintRule = {
  name: "full-url",
  explains: "line",
  fixes: "mend",
  summary: "A rule gives a whole URL, not a path.",
  explanation:
    "Rules are matched against the path and query alone, so one that starts with a scheme or host never matches. A robots.txt also speaks only for the host that serves it. There is no fix for a URL with no path, or on another host than the file's sitemaps, since the rule would then close the wrong site.",
  example: {
    bad: "User-agent: *\nDisallow: https://example.com/drafts/\n",
    good: "User-agent: *\nDisallow: /drafts/\n",
  },

  *check({ lines }) {
    const ownHosts = new Set(
      lines
        .filter(({ directive }) => directive?.key === "Sitemap" || directive?.key === "Host")
        .map(({ value }) => hostOf(value)),
    );
    for (const line of lines.filter(isRule)) {
      const origin = ORIGIN.exec(line.value)?.[0];
      if (origin === undefined) continue;
      const span = { start: line.valueStart, end: line.valueStart + origin.length };
      const path = line.value.slice(origin.length);
      const mayBeElsewhere = /^[/*]*$/.test(path) || (ownHosts.size > 0 && !ownHosts.has(hostOf(origin)));
      yield {
        line,
        span,
        message: "A rule with a host in it never matches",
        help: mayBeElsewhere
          ? "Each host has its own robots.txt: put the rule in that host's file, with only the path."
          : "Keep only the path.",
        fix: mayBeElsewhere ? undefined : () => [replace(span, path.startsWith("/") ? "" : "/")],
      };
    }
  },
};
