import {
  type Answers,
  changes,
  completions,
  diagnostics,
  expectations,
  fixEverything,
  fixFinding,
  hover,
  overview,
  tidy,
} from "../src/frontends/editor/index.ts";
import { MessageError, say, useLanguage } from "../src/messages/index.ts";
import { toBytes } from "../src/parser/index.ts";
import type { LintOptions } from "../src/write/lint/index.ts";

import { pageWordings } from "./wordings.ts";

type Work<Rest extends unknown[], Result> = (input: Uint8Array, ...rest: Rest) => Result;

/** The page sends a file as octets. */
function onFile<Rest extends unknown[], Result>(work: Work<Rest, Result>): (octets: string, ...rest: Rest) => Result {
  return (octets, ...rest) => work(toBytes(octets), ...rest);
}

/** For what the first load can do without. */
function onDemand<Rest extends unknown[], Result>(
  load: () => Promise<Work<Rest, Result>>,
): (octets: string, ...rest: Rest) => Promise<Awaited<Result>> {
  return async (octets, ...rest): Promise<Awaited<Result>> => await (await load())(toBytes(octets), ...rest);
}

const service = {
  completions,
  diagnostics: onFile(diagnostics),
  expectations: onFile(expectations),
  hover: onFile(hover),
  overview: onFile(overview),
  changes: (before: string, after: string, options: LintOptions) => changes(toBytes(before), toBytes(after), options),
  fixFinding: onFile(fixFinding),
  fixEverything: onFile(fixEverything),
  tidy: onFile(tidy),
  grid: onDemand(async () => (await import("../src/frontends/editor/grid.ts")).grid),
  applySwitch: onDemand(async () => (await import("../src/frontends/editor/switches.ts")).applySwitch),
  setVerdict: onDemand(async () => (await import("../src/frontends/editor/switches.ts")).setVerdict),
  create: async (answers: Answers, options: LintOptions) =>
    (await import("../src/frontends/editor/create.ts")).create(answers, options),
};

export type Service = typeof service;

addEventListener("message", async ({ data: { id, method, args, language } }) => {
  try {
    await useLanguage(language, await pageWordings(language));
    postMessage({ id, result: await (service[method as keyof Service] as (...given: unknown[]) => unknown)(...args) });
  } catch (error) {
    postMessage(error instanceof MessageError ? { id, refusal: say(error.reason) } : { id, error: String(error) });
  }
});
