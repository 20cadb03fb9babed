import type { Command } from "commander";
import { msg, t } from "../../../messages/index.ts";
import type { Source } from "../../../model/analysis/index.ts";
import type { Outcome } from "../../../model/findings/index.ts";
import { failIfClosed } from "../../../write/check/index.ts";
import { format } from "../../../write/format/index.ts";
import { refuseToRewrite, rewriteFile } from "../../../write/project/index.ts";
import { forEachSource, openSource, type ProjectFlags } from "../open.ts";
import { checkOption, configOption, dryRunOption } from "../options.ts";
import { isPreview, type PreviewFlags, preview } from "../preview.ts";
import type { Terminal } from "../terminal.ts";

export function declare(command: Command): void {
  command
    .argument("[source...]", t("help.optional-source"))
    .addOption(dryRunOption())
    .addOption(checkOption())
    .addOption(configOption());
}

export function run([given]: [string[]], flags: PreviewFlags & ProjectFlags, terminal: Terminal): Promise<Outcome> {
  return forEachSource(given, terminal, async (name) => {
    const { source, options } = await openSource(name, flags, terminal);
    const outcome = await formatSource(source, flags, terminal);
    failIfClosed(source, options, terminal.notices);
    return outcome;
  });
}

async function formatSource(source: Source, flags: PreviewFlags, terminal: Terminal): Promise<Outcome> {
  const { name, path, bytes } = source;
  const change = (current: Source): { bytes: Uint8Array } => {
    refuseToRewrite(current);
    return { bytes: format(current.bytes) };
  };
  const { bytes: formatted } =
    path === undefined || isPreview(flags) ? change(source) : await rewriteFile(source, change);

  if (flags.check && formatted === bytes) return "pass";
  if (isPreview(flags)) {
    const outcome = await preview(source, formatted, flags, terminal);
    if (flags.check) terminal.tell(msg("fmt.needed", name));
    return outcome;
  }
  if (path === undefined) await terminal.print(formatted);
  else if (formatted !== bytes) terminal.tell(msg("fmt.done", name));
  return "pass";
}
