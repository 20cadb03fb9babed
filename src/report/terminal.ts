import { styleText } from "node:util";
import { eastAsianWidth } from "get-east-asian-width";

// It takes longer to load than most commands take to run, and only a terminal needs it.
const wrapAnsi = process.stdout.isTTY ? (await import("wrap-ansi")).default : undefined;

/** Controls, and characters that hide or reorder text. Joiners are left, as scripts need them. */
const UNSAFE = /(?![\u200C\u200D](?<=[^\0-\x7F].))[\p{Cc}\p{Cf}\p{Zl}\p{Zp}\u00A0]/gu;

const hex = (code: number): string => code.toString(16).toUpperCase().padStart(4, "0");

/** Text from a file, made safe for a terminal: what could act on it or cannot be seen is spelt out. */
export function visible(text: string): string {
  if (/^[ -~]*$/.test(text)) return text;
  return text.replace(UNSAFE, (character) => (character === "\t" ? " " : `<U+${hex(character.codePointAt(0) ?? 0)}>`));
}

/** How many columns visible text takes: two for a Chinese character, and none for an accent that combines. */
export function displayWidth(text: string): number {
  const characters = [...text.replace(/[\p{Mn}\p{Me}\u200C\u200D]/gu, "")];
  return characters.reduce((width, character) => width + eastAsianWidth(character.codePointAt(0) as number), 0);
}

/** JSON escapes only the first 32 controls. Terminals act on more. */
export function jsonText(value: unknown, indent?: number): string {
  return JSON.stringify(value, undefined, indent).replace(
    /[\x7F-\x9F\u202A-\u202E\u2066-\u2069]/g,
    (character) => `\\u${hex(character.charCodeAt(0))}`,
  );
}

type Style = Parameters<typeof styleText>[0];

const isColourful = process.stdout.isTTY && process.stdout.hasColors() && !process.env.NO_COLOR;

export function paint(style: Style, text: string): string {
  return isColourful ? styleText(style, text) : text;
}

/** Wraps to a terminal's width, indenting the further lines. Piped output stays on one line, for grep. */
export function hanging(prefix: string, indent: number, text: string): string {
  if (!wrapAnsi) return prefix + text;
  const width = Math.max(40, Math.min(process.stdout.columns || 100, 110) - indent);
  return prefix + wrapAnsi(text, width).replaceAll("\n", `\n${" ".repeat(indent)}`);
}

export function lines(...parts: (string | false | undefined | readonly string[])[]): string {
  return parts
    .flat()
    .flatMap((line) => (typeof line === "string" ? `${line}\n` : []))
    .join("");
}

/** Rows with their columns lined up. */
export function table(rows: readonly (readonly string[])[]): string[] {
  const widths =
    rows[0]?.map((_, column) => rows.reduce((most, row) => Math.max(most, row[column]?.length ?? 0), 0)) ?? [];
  return rows.map((row) =>
    row
      .map((cell, column) => cell.padEnd(widths[column] ?? 0))
      .join("  ")
      .trimEnd(),
  );
}
