import { createReadStream, existsSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { buffer } from "node:stream/consumers";
import type { Config } from "../config/schema.ts";
import { toOctets } from "../core/octets.ts";
import type { LintOptions } from "../lint/options.ts";
import { MessageError, messageError, reasonOf } from "../messages/errors.ts";
import { msg } from "../messages/message.ts";
import { decodeStrictly } from "../syntax/file-type.ts";
import { fileError } from "./outcome.ts";
import { noticeOnce, warned } from "./output.ts";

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
    throw fileError("read", path, error);
  });
  if (bytes.length > LARGEST_CONFIG) throw messageError("config.too-large", path);
  const text = decodeStrictly(toOctets(bytes));
  if (text === undefined) throw messageError("config.not-utf-8", path);

  // Loaded on demand, as the schema takes longer to load than most commands take to run.
  const { ConfigError, parseConfig } = await import("../config/parse.ts");
  try {
    return { path, text, config: parseConfig(text.replace(/\r\n?/g, "\n")) };
  } catch (error) {
    const place = error instanceof ConfigError ? `${path}:${error.line}` : path;
    throw new MessageError(msg("at-place", place, reasonOf(error)), { cause: error });
  }
}

export function lintOptionsOf({ lint }: Config): LintOptions {
  return { portable: lint?.portable, rules: lint?.rules ?? undefined };
}

/** Looks no higher than the root of the repository. */
export function nearestConfig(start: string): string | undefined {
  const folder = resolve(start);
  const [found, shadowed] = CONFIG_NAMES.map((name) => join(folder, name)).filter(existsSync);
  if (shadowed) noticeOnce(warned(msg("config.shadowed", relative(".", shadowed), CONFIG_NAME)));
  if (found) return relative(".", found);
  return dirname(folder) === folder || existsSync(join(folder, ".git")) ? undefined : nearestConfig(dirname(folder));
}
