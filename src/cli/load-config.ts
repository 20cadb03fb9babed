import { createReadStream, existsSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { buffer } from "node:stream/consumers";
import type { Config } from "../config/schema.ts";
import { toOctets } from "../core/octets.ts";
import type { LintOptions } from "../lint/options.ts";
import { decodeStrictly } from "../syntax/file-type.ts";
import { fileError } from "./outcome.ts";
import { noticeOnce } from "./output.ts";

export const CONFIG_NAME = "robotsmith.yaml";
/** Where a folder has both, the first is used. */
export const CONFIG_NAMES: readonly string[] = [CONFIG_NAME, "robotsmith.yml"];
const LARGEST_CONFIG = 16 << 20;

export interface LoadedConfig {
  readonly path: string | undefined;
  readonly config: Config;
  readonly text?: string;
}

/** Loads the given configuration, or else the nearest one above the robots.txt or the current folder, if any. */
export async function loadConfig(given: string | undefined, robotsPath?: string): Promise<LoadedConfig> {
  const path = given ?? nearestConfig(dirname(robotsPath ?? ".")) ?? nearestConfig(".");
  if (path === undefined) return { path, config: {} };
  const bytes = await buffer(createReadStream(path, { end: LARGEST_CONFIG })).catch((error) => {
    throw fileError(`read ${path}`, error);
  });
  if (bytes.length > LARGEST_CONFIG) throw new Error(`${path} is over the limit of 16 MiB`);
  const text = decodeStrictly(toOctets(bytes));
  if (text === undefined) throw new Error(`${path} is not UTF-8. Save it as UTF-8.`);

  // Loaded on demand, as the schema takes longer to load than most commands take to run.
  const { ConfigError, parseConfig } = await import("../config/parse.ts");
  try {
    return { path, text, config: parseConfig(text.replace(/\r\n?/g, "\n")) };
  } catch (error) {
    throw new Error(`${path}${error instanceof ConfigError ? `:${error.line}` : ""}: ${(error as Error).message}`, {
      cause: error,
    });
  }
}

export function lintOptionsOf({ lint }: Config): LintOptions {
  return { portable: lint?.portable, rules: lint?.rules ?? undefined };
}

/** Looks no higher than the root of the repository. */
export function nearestConfig(start: string): string | undefined {
  const folder = resolve(start);
  const [found, shadowed] = CONFIG_NAMES.map((name) => join(folder, name)).filter(existsSync);
  if (shadowed)
    noticeOnce(
      `warning: ${relative(".", shadowed)} is not read, since ${CONFIG_NAME} stands beside it. Merge the two.`,
    );
  if (found) return relative(".", found);
  return dirname(folder) === folder || existsSync(join(folder, ".git")) ? undefined : nearestConfig(dirname(folder));
}
