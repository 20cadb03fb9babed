import { once } from "node:events";
import { jsonText, visible } from "../report/terminal.ts";

/** Writes a result, and waits while the reader is behind, so that memory stays flat. */
export async function print(data: string | Uint8Array): Promise<void> {
  if (data.length > 0 && !process.stdout.write(data)) await once(process.stdout, "drain");
}

export function printJson(value: unknown): Promise<void> {
  return print(`${jsonText(value, 2)}\n`);
}

/** One line on standard error. */
export function notice(message: string): void {
  process.stderr.write(`${visible(message)}\n`);
}
