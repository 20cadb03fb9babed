/** Options that several commands share. */
import { Option } from "commander";
import { DIALECTS } from "../core/dialects/index.ts";

export const SOURCE_HELP = "a file, a project's folder, a site's URL, or - for standard input";
export const OPTIONAL_SOURCE_HELP = `${SOURCE_HELP}; by default this project's robots.txt`;

export function formatOption(...others: string[]): Option {
  return new Option("--format <format>", "output format").choices(["text", "json", ...others]).default("text");
}

export function dialectOption(): Option {
  return new Option("--dialect <name>", "read in this dialect, not in each crawler's own").choices(
    Object.keys(DIALECTS),
  );
}

export function configOption(): Option {
  return new Option("--config <file>", "the configuration; by default the nearest robotsmith.yaml");
}

export function collect(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}
