import { messageError, msg, sentences, withoutUrls } from "../../messages/index.ts";
import { type Expectation, RobotsFile, type Source, type WhoGetsIn, whoGetsIn } from "../../model/analysis/index.ts";
import { type DirectoryOptions, directoryFor } from "../../model/crawlers/index.ts";
import type { Notices, Result } from "../../model/findings/index.ts";
import type { StrictOption } from "../../write/check/index.ts";
import {
  type AuditFinding,
  checkOptions,
  type Finding,
  findingsIn,
  graderFor,
  type LintOptions,
  outcomeOfFindings,
  whyNoVerdicts,
} from "../../write/lint/index.ts";
import { ownSourceOf, readSiteOptions, type SiteOptions, siteUrlIn } from "../sources/index.ts";
import type { Site } from "../visit/index.ts";
import { openAuditedSite } from "./audited-site.ts";
import { isAllBehindLogin, surveyClosedSite } from "./closed-site.ts";
import { unmetExpectations } from "./expectations.ts";
import { Rulebook } from "./rulebook.ts";
import type { Checked, SurveyOptions } from "./survey.ts";
import { NOTHING_CHECKED, survey } from "./survey.ts";
import { type Gap, Unchecked } from "./unchecked.ts";

export interface AuditOptions
  extends SiteOptions,
    DirectoryOptions,
    StrictOption,
    Pick<LintOptions, "rules" | "portable">,
    Pick<SurveyOptions, "onProgress"> {
  readonly expect?: readonly Expectation[] | undefined;
  /** The crawlers whose copy of the robots.txt is fetched too, and compared. */
  readonly compareAs?: string | readonly string[] | undefined;
  /** Fetches blocked pages too, to see their noindex. Only the site's owner should ask for this. */
  readonly lookBehind?: boolean | undefined;
  /** The default is 200 pages of a live site, and all pages of a folder. */
  readonly maxPages?: number | undefined;
}

export interface Audit {
  readonly origin: string;
  /** The name of the draft that the site was judged by, if not by its own file. */
  readonly draft: string | null;
  /** Those about serving first, then by line. */
  readonly findings: readonly AuditFinding[];
  readonly checked: Checked;
  readonly unchecked: readonly Gap[];
  /** Null when it is not known what the robots.txt says. */
  readonly access: Pick<WhoGetsIn, "purposes" | "others"> | null;
}

const LIVE_PAGES = 200;

/** Does the robots.txt do its job on this site? `given` is a site's URL, or a built folder. */
export async function auditSite(given: string, options: AuditOptions, notices: Notices): Promise<Result<Audit>> {
  if (options.maxPages !== undefined) checkedPageCount(options.maxPages);
  checkOptions(options);
  const visit = await readSiteOptions(options, notices);
  const { draft } = visit;
  const draftFault = draft && whyNoVerdicts(draft);
  if (draftFault) return notices.giveUp(draftFault);

  const origin = visit.origin ?? siteUrlIn(given);
  const directory = directoryFor({ ...options, origin });
  const site = await openAuditedSite(given, visit, options, directory);
  if (directory.site.isClosedOnPurpose && (await isAllBehindLogin(site, directory.site))) {
    await site.close();
    notices.note(msg("audit.behind-login"));
    return notices.conclude("pass", {
      origin: site.origin,
      draft: null,
      findings: [],
      checked: NOTHING_CHECKED,
      unchecked: [],
      access: null,
    });
  }
  const audit = await auditOpenSite(site, draft, { ...options, origin }).finally(site.close);

  const found = outcomeOfFindings(audit.findings, options.strict);
  const fetchFault = draft ? undefined : site.robotsFault;
  const textFault = whyNoVerdicts(draft ?? ownSourceOf(site));
  if (textFault) notices.unchecked(textFault);
  // A server error keeps every crawler out, which is a failure. A refusal may be meant for robotsmith alone.
  if (fetchFault && (fetchFault.isRefusal || found === "pass"))
    notices.unchecked(msg("audit.refused", fetchFault.cause));
  return notices.conclude(found, fetchFault || textFault ? { ...audit, access: null } : audit);
}

export function checkedPageCount(given: number | string): number {
  if (/^\d+$|^Infinity$/.test(String(given))) return Number(given);
  throw messageError("audit.bad-count", withoutUrls(String(given)));
}

/** With a draft, the site is judged by that in place of its own file. */
export async function auditOpenSite(site: Site, draft: Source | undefined, options: AuditOptions): Promise<Audit> {
  const file = RobotsFile.from(draft?.bytes ?? site.robots, directoryFor(options));
  const { expect = [], maxPages = site.find ? Number.POSITIVE_INFINITY : LIVE_PAGES, rules, portable } = options;
  const book = new Rulebook(file);
  const unchecked = new Unchecked();

  const surveyOptions = { ...options, draft, maxPages };
  const {
    findings: inContent,
    checked,
    movedTo,
  } = file.directory.site.isClosedOnPurpose
    ? await surveyClosedSite(site, file, unchecked, surveyOptions)
    : await survey(site, book, unchecked, surveyOptions);
  const expected = await unmetExpectations(site, draft?.bytes, expect, unchecked, file.directory);
  // A draft is not served yet.
  const serving = draft ? [] : await site.checkServing(movedTo, file.directory);
  const grade = graderFor(file, rules);
  const onSite = [...serving, ...inContent, ...expected].flatMap((finding) => {
    const severity = grade(finding);
    return severity ? { ...finding, severity } : [];
  });
  const linted = lintFindings(file, book, onSite, { rules, portable, origin: site.confirmedOrigin });

  const distinct = new Map([...onSite, ...linted].map((finding) => [JSON.stringify(finding), finding]));
  const { purposes, others } = whoGetsIn(file);
  return {
    origin: site.origin,
    draft: draft?.name ?? null,
    findings: [...distinct.values()].sort((a, b) => (a.line ?? 0) - (b.line ?? 0)),
    checked,
    unchecked: unchecked.gaps,
    access: { purposes, others },
  };
}

/** What the site shows about a line replaces what the linter supposes. */
function lintFindings(
  file: RobotsFile,
  book: Rulebook,
  onSite: readonly Finding[],
  options: LintOptions,
): AuditFinding[] {
  const shown = new Set(onSite.map(({ rule, line }) => `${rule} ${line}`));
  return findingsIn(file, options).flatMap(({ rule, severity, line, message, effect, help, repeats }) => {
    const lines = [...new Set([line, ...repeats.map((place) => place.line)])];
    if (lines.every((each) => shown.has(`${rule} ${each}`))) return [];
    return {
      rule,
      severity,
      line,
      text: book.quote(line),
      message,
      help: sentences(effect, help),
      agents: [],
      count: 1 + repeats.length,
      examples: [],
      ...(lines.length > 1 && { repeats: lines.slice(1) }),
    };
  });
}
