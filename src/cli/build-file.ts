/** What `build` and `init` share. */
import { existsSync } from "node:fs";
import type { Config } from "../config/schema.ts";
import type { Review } from "../generate/review.ts";
import { exitWith } from "./outcome.ts";
import { notice } from "./output.ts";
import { readSource } from "./sources.ts";

/** Reviews the configuration's output against the file that it would replace. */
export async function reviewFile(config: Config, file: string): Promise<Review> {
  // Loaded on demand, with the schema.
  const { reviewBuild } = await import("../generate/review.ts");
  return reviewBuild(config, existsSync(file) ? (await readSource(file)).bytes : undefined);
}

export function reportUnsound(): void {
  exitWith("found");
  notice("Nothing was written: the policy fails the checks above.");
}
