import { RobotsFile } from "../../src/model/analysis/robots-file.ts";
import { BUILT_IN } from "../../src/model/crawlers/directory.ts";
import { ALL_DIALECTS, MAJOR_DIALECTS } from "../../src/parser/core/dialects/index.ts";
import { COMMENTS } from "../../src/write/edit/group-lines.ts";

/** A file from its lines, with `UA`, `D` and `A` for the three main keys. */
export function robots(...lines) {
  const keys = { UA: "User-agent", D: "Disallow", A: "Allow" };
  return lines.map((line) => `${line.replace(/^(UA|D|A):/, (_, key) => `${keys[key]}:`)}\n`).join("");
}

/**
 * A file from its lines with `|` between them. `#closing` and the like stand for the writer's comments,
 * and `~` starts a paused line.
 */
export function fileOf(lines) {
  const lineOf = (line) =>
    line.startsWith("~") ? `# Off while blocked: ${robots(line.slice(1))}` : robots(COMMENTS[line.slice(1)] ?? line);
  return lines.split("|").map(lineOf).join("");
}

/** Bytes from a string with one character for each. */
export const bytesOf = (octets) => new Uint8Array(Buffer.from(octets, "latin1"));

export const utf16 = (text) => new Uint8Array(Buffer.from(`\uFEFF${text}`, "utf16le"));

export const DIALECT_NAMES = ALL_DIALECTS.map(({ name }) => name);
export const MAJOR_DIALECT_NAMES = MAJOR_DIALECTS.map(({ name }) => name);

export const fileFrom = (input) => RobotsFile.from(input, BUILT_IN);
