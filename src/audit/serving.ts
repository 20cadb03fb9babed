/** Whether crawlers get the robots.txt at all. */
import type { Snapshot } from "../fetch/snapshot.ts";
import { classify } from "../fetch/status.ts";
import { consequencesOf, outcomeText } from "../fetch/status-meanings.ts";
import type { AuditFinding } from "../findings/finding.ts";
import { siteFinding } from "./finding.ts";

export function missingFile(message: string): AuditFinding {
  const help = "If that is meant, say so in a file that allows all and names the sitemap.";
  return siteFinding("missing-file", `${message}, so crawlers may fetch everything`, help);
}

/** Files that look like a robots.txt and are never asked for. Beside a real one, they only mislead people. */
export function misplacedFiles(urls: readonly string[], hasRealOne: boolean): AuditFinding[] {
  const severity = hasRealOne ? "warning" : undefined;
  const isAtRoot = (url: string): boolean => new URL(url).pathname.lastIndexOf("/") === 0;
  const misnamed = siteFinding(
    "wrong-file-name",
    "Crawlers ask only for robots.txt, spelt so and in lower case",
    "Rename the file to robots.txt.",
    urls.filter(isAtRoot),
    severity,
  );
  const nested = siteFinding(
    "file-in-subfolder",
    "No crawler reads a robots.txt in a subfolder",
    "If that subfolder is the top of the site, audit it instead. Otherwise move the rules to /robots.txt, with the folder in front of each path.",
    urls.filter((url) => !isAtRoot(url)),
    severity,
  );
  return [misnamed, nested].filter(({ examples }) => examples.length > 0);
}

export function faultsInAnswer(snapshot: Snapshot): AuditFinding[] {
  const { urls } = snapshot;
  const status = classify(snapshot);
  if (snapshot.error || (status !== "found" && status !== "missing")) {
    const help = `${consequencesOf(snapshot)} Serve the file with status 200, or answer 404.`;
    return [siteFinding("error-status", `robots.txt ${outcomeText(snapshot)}`, help, urls)];
  }

  const findings: AuditFinding[] = [];
  if (urls.length > 2 || (status === "found" && !urls.at(-1)?.endsWith("/robots.txt"))) {
    const how = urls.length > 2 ? `is reached through ${urls.length - 1} redirects` : "redirects to something else";
    const help = "Serve it directly. Crawlers need follow only five redirects.";
    findings.push({ ...siteFinding("redirect-chain", `robots.txt ${how}`, help, urls), count: 1 });
  }
  const { bytes, headers } = snapshot;
  const type = headers["content-type"] ?? "";
  // A page is reported as that by the linter, whatever its type.
  const isPage = /^\s*</.test(new TextDecoder().decode(bytes.subarray(0, 200)));
  if (status === "found" && bytes.length > 0 && !isPage && !/^text\/plain\s*(?:;|$)/i.test(type)) {
    const message = `robots.txt is served ${type ? `as ${type}` : "without a Content-Type"}`;
    const help = "RFC 9309 asks for text/plain. Send `Content-Type: text/plain; charset=utf-8`.";
    findings.push(siteFinding("wrong-content-type", message, help));
  }
  return findings;
}
