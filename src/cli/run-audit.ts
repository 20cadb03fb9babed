import { stat } from "node:fs/promises";
import { auditSite } from "../audit/audit.ts";
import { openFolder } from "../audit/folder.ts";
import { openLiveSite } from "../audit/live.ts";
import type { Site } from "../audit/site.ts";
import { t } from "../messages/current.ts";
import { messageError } from "../messages/errors.ts";
import { msg } from "../messages/message.ts";
import { auditCsv, auditText } from "../report/audit.ts";
import { auditHtml } from "../report/audit-html.ts";
import { siteUrl, USER_AGENT } from "./live-source.ts";
import { lintOptionsOf, loadConfig } from "./load-config.ts";
import { exitOnFindings, fileError, reportFailure } from "./outcome.ts";
import { print, printJson } from "./output.ts";
import { Progress } from "./progress.ts";
import { readRenderedSource, siteUrlIn } from "./sources.ts";

export interface AuditFlags {
  readonly origin?: string;
  readonly robots?: string;
  readonly lookBehind?: boolean;
  readonly maxPages?: number;
  readonly strict?: boolean;
  readonly config?: string;
  readonly format: "text" | "json" | "csv" | "html";
}

const LIVE_PAGES = 200;

export async function runAudit(given: string, flags: AuditFlags): Promise<void> {
  const draft = flags.robots === undefined ? undefined : (await readRenderedSource(flags.robots)).bytes;
  const { config } = await loadConfig(flags.config);
  const site = await openSite(given, flags, draft);
  const progress = new Progress();
  const audit = await auditSite(site, {
    draft,
    maxPages: flags.maxPages ?? (site.isListed ? Number.POSITIVE_INFINITY : LIVE_PAGES),
    lint: lintOptionsOf(config),
    onProgress: ({ pages, sitemapUrls }) => progress.update(() => t("progress.audit", sitemapUrls, pages)),
  }).finally(() => {
    progress.clear();
    return site.close();
  });

  exitOnFindings(audit.findings, flags.strict);
  if (site.refusal && !draft) reportFailure(msg("audit.refused", site.refusal));
  await (flags.format === "json"
    ? printJson(audit)
    : print({ text: auditText, csv: auditCsv, html: auditHtml }[flags.format](audit)));
}

async function openSite(
  given: string,
  { origin, lookBehind = false }: AuditFlags,
  draft: Uint8Array | undefined,
): Promise<Site> {
  const url = siteUrlIn(given);
  if (url) return openLiveSite(siteUrl(url), { userAgent: USER_AGENT, origin, lookBehind });
  try {
    if (!(await stat(given)).isDirectory()) throw messageError("audit.not-a-site");
    return await openFolder(given, origin, draft);
  } catch (error) {
    throw fileError("audit", given, error);
  }
}
