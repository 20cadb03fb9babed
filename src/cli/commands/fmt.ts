import { Command } from "commander";
import { format } from "../../format/index.ts";
import { refusalText } from "../../messages/refusals.ts";
import { OPTIONAL_SOURCE_HELP } from "../options.ts";
import { exitWith, forEachSeparately } from "../outcome.ts";
import { notice, print } from "../output.ts";
import type { Source } from "../source.ts";
import { readSource, whyNotRewritten } from "../sources.ts";
import { writeWhole } from "../write-file.ts";

export function fmtCommand(): Command {
  return new Command("fmt")
    .description("put a robots.txt in one layout, keeping every comment and verdict")
    .argument("[source...]", OPTIONAL_SOURCE_HELP)
    .option("--check", "write nothing; show the edit and exit with 1 if one is needed")
    .action((given: string[], { check = false }: { check?: boolean }) =>
      forEachSeparately(given.length > 0 ? given : [undefined], async (name) =>
        formatSource(await readSource(name), check),
      ),
    );
}

async function formatSource(source: Source, check: boolean): Promise<void> {
  const { name, path, bytes } = source;
  const refusal = whyNotRewritten(source);
  if (refusal) throw new Error(`${name} is left alone: ${refusalText(refusal)}`);
  const formatted = format(bytes);
  if (!check && path === undefined) return print(formatted);
  if (formatted === bytes) return;

  if (path === undefined || check) {
    exitWith("found");
    const { patchText } = await import("../../report/patch.ts");
    await print(patchText(name, bytes, formatted));
    notice(`${name} is not formatted.`);
  } else {
    await writeWhole(path, formatted);
    notice(`Formatted ${name}.`);
  }
}
