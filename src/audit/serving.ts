/** Whether crawlers get the robots.txt at all. */
import { type Download, meaningOf } from "../fetch/download.ts";
import { statusMeanings } from "../fetch/status-meanings.ts";
import { type AuditFinding, siteFinding } from "./finding.ts";

export function missingFile(message: string): AuditFinding {
  return siteFinding(
    "missing-file",
    "warning",
    `${message}, so crawlers may fetch everything`,
    "If that is meant, say so in a file that allows all and names the sitemap.",
  );
}

/** Files that look like a robots.txt and are never asked for. Beside a real one, they only mislead people. */
export function misplacedFiles(urls: readonly string[], hasRealOne: boolean): AuditFinding[] {
  const severity = hasRealOne ? "warning" : "error";
  const isAtRoot = (url: string): boolean => new URL(url).pathname.lastIndexOf("/") === 0;
  const [misnamed, nested] = [urls.filter(isAtRoot), urls.filter((url) => !isAtRoot(url))];
  return [
    ...(misnamed.length > 0
      ? [
          siteFinding(
            "wrong-file-name",
            severity,
            "Crawlers ask only for robots.txt, spelt so and in lower case",
            "Rename the file to robots.txt.",
            misnamed,
          ),
        ]
      : []),
    ...(nested.length > 0
      ? [
          siteFinding(
            "file-in-subfolder",
            severity,
            "No crawler reads a robots.txt in a subfolder",
            "If that subfolder is the top of the site, audit it instead. Otherwise move the rules to /robots.txt, with the folder in front of each path.",
            nested,
          ),
        ]
      : []),
  ];
}

export function faultsInAnswer({ status, urls, headers, body }: Download): AuditFinding[] {
  const findings: AuditFinding[] = [];
  const type = headers["content-type"] ?? "";
  const isFound = meaningOf(status) === "found";
  const endsElsewhere = isFound && !urls.at(-1)?.endsWith("/robots.txt");

  if (!isFound && status !== 404 && status !== 410) {
    const message =
      status < 400 && urls.length > 5
        ? "robots.txt redirects more than five times"
        : `robots.txt answers with status ${status}`;
    findings.push(
      siteFinding(
        "error-status",
        "error",
        message,
        `${statusMeanings(status).join(" ")} Serve the file with status 200, or answer 404.`,
        urls,
      ),
    );
  } else if (urls.length > 2 || endsElsewhere) {
    const message =
      urls.length > 2
        ? `robots.txt is reached through ${urls.length - 1} redirects`
        : "robots.txt redirects to something else";
    findings.push({
      ...siteFinding(
        "redirect-chain",
        "warning",
        message,
        "Serve it directly. Crawlers need follow only five redirects.",
        urls,
      ),
      count: 1,
    });
  }
  // A page is reported as that by the linter, whatever its type.
  const isPage = /^\s*</.test(new TextDecoder().decode(body.subarray(0, 200)));
  if (isFound && body.length > 0 && !isPage && !/^text\/plain\s*(?:;|$)/i.test(type)) {
    const message = type ? `robots.txt is served as ${type}` : "robots.txt is served without a Content-Type";
    findings.push(
      siteFinding(
        "wrong-content-type",
        "warning",
        message,
        "RFC 9309 asks for text/plain. Send `Content-Type: text/plain; charset=utf-8`.",
      ),
    );
  }
  return findings;
}
