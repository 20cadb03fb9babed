import { Command } from "commander";
import { t } from "../../messages/current.ts";
import { messageError } from "../../messages/errors.ts";
import { configOption, formatOption, strictOption } from "../options.ts";
import type { AuditFlags } from "../run-audit.ts";

export function auditCommand(): Command {
  return new Command("audit")
    .description(t("audit.about"))
    .argument("<site>", t("audit.site"))
    .option("--origin <url>", t("audit.origin"), parseOrigin)
    .option("--robots <source>", t("audit.robots"))
    .option("--look-behind", t("audit.look-behind"))
    .option("--max-pages <count>", t("audit.max-pages"), parseCount)
    .addOption(strictOption())
    .addOption(formatOption("csv", "html"))
    .addOption(configOption())
    .action(async (site: string, flags: AuditFlags) => (await import("../run-audit.ts")).runAudit(site, flags));
}

function parseOrigin(given: string): string {
  if (/^https?:\/\/[^/]+\/?$/i.test(given) && URL.canParse(given)) return new URL(given).origin;
  throw messageError("audit.bad-origin", given);
}

function parseCount(given: string): number {
  if (/^\d+$/.test(given)) return Number(given);
  throw messageError("audit.bad-count", given);
}
