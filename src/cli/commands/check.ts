import { Command } from "commander";
import { ANY_OTHER } from "../../analysis/audience.ts";
import { createChecker } from "../../analysis/checker.ts";
import { namesInHeader } from "../../core/agent.ts";
import type { DialectName } from "../../core/dialects/index.ts";
import { crawlersFor, MAIN_CRAWLERS, namesFor } from "../../crawlers/directory.ts";
import { type ResolvedAgent, resolveAgent } from "../../crawlers/resolve.ts";
import { faultInAgent } from "../../messages/agents.ts";
import { counted, listed, numeral } from "../../messages/phrases.ts";
import { type CheckFormat, csvFormat, jsonFormat, textFormat } from "../../report/check-results.ts";
import { remarkOnSlip } from "../../report/sentences.ts";
import { collect, dialectOption, formatOption, SOURCE_HELP } from "../options.ts";
import { exitWith, reportFailure } from "../outcome.ts";
import { notice, print } from "../output.ts";
import { readSource, STDIN, warnOfMisreadings } from "../sources.ts";
import { faultIn, readUrls } from "../url-list.ts";

interface Flags {
  readonly agent?: string[];
  readonly dialect?: DialectName;
  readonly urls?: string;
  readonly column?: string;
  readonly format: "text" | "json" | "csv";
}

const BATCH_SIZE = 200;

export function checkCommand(): Command {
  return new Command("check")
    .description("say whether a crawler may fetch these URLs, and which line decides")
    .argument("<source>", SOURCE_HELP)
    .argument("[url...]", "absolute URLs or paths; by default read from standard input")
    .option(
      "--agent <name>",
      "a crawler's name, a whole User-Agent header or a purpose, repeatable; by default the main crawlers",
      collect,
    )
    .addOption(dialectOption())
    .option("--urls <file>", "a list of URLs or a CSV export, or - for standard input")
    .option("--column <column>", 'the heading or number of the CSV column with the URLs, or "line" for whole lines')
    .addOption(formatOption("csv"))
    .action(check);
}

async function check(sourceName: string, given: string[], flags: Flags): Promise<void> {
  const fault = flags.agent?.map(faultInAgent).find(Boolean);
  if (fault) throw new Error(`--agent: ${fault}`);
  const urls = urlsToCheck(sourceName, given, flags);
  const source = await readSource(sourceName);
  const names = flags.agent?.flatMap((given) => (crawlersFor(given) ? namesFor(given) : given)) ?? [
    ...MAIN_CRAWLERS.map(({ name }) => name),
    ANY_OTHER,
  ];
  const agents = names.map((name) => resolveAgent(name, flags.dialect));
  const checkUrl = createChecker(source.bytes, agents);
  const format = formatFor(flags, agents);

  let [count, closed] = [0, 0];
  for await (const batch of inBatches(urls)) {
    const results = batch.map(checkUrl);
    closed += results.filter((each) => each.some(({ allowed }) => !allowed)).length;
    if (closed > 0) exitWith("found");
    await print((count === 0 ? format.start : "") + format.next(results, count === 0));
    count += batch.length;
  }
  if (count === 0) throw new Error("no URL to check. Give URLs after the source, on standard input or with --urls");
  await print(format.end);

  warnOfMisreadings(source);
  for (const remark of remarksOn(agents, flags)) notice(`note: ${remark}`);
  if (count > 5 && flags.format === "text")
    notice(
      `${counted(count, "URL")} checked, ${numeral(closed)} disallowed${agents.length > 1 ? " for some crawler" : ""}.`,
    );
}

function urlsToCheck(sourceName: string, given: readonly string[], flags: Flags): AsyncIterable<string> {
  const direct = given.filter((url) => url !== STDIN);
  const fault = direct.map(faultIn).find(Boolean);
  if (fault) throw new Error(fault);
  const wantsStdin = given.includes(STDIN) || (given.length === 0 && flags.urls === undefined && !process.stdin.isTTY);
  const lists = new Set([...(flags.urls === undefined ? [] : [flags.urls]), ...(wantsStdin ? [STDIN] : [])]);
  if (sourceName === STDIN && lists.has(STDIN))
    throw new Error("standard input holds the robots.txt, so give the URLs as arguments or with --urls");
  return (async function* () {
    yield* direct;
    for (const list of lists) yield* readUrls(list, flags.column);
  })();
}

async function* inBatches(urls: AsyncIterable<string>): AsyncGenerator<string[]> {
  const batch: string[] = [];
  try {
    for await (const url of urls) if (batch.push(url) === BATCH_SIZE) yield batch.splice(0);
  } catch (error) {
    // What was read before the list broke off is still checked.
    if (batch.length === 0) throw error;
    reportFailure(error);
  }
  if (batch.length > 0) yield batch;
}

function formatFor({ format, agent }: Flags, agents: readonly ResolvedAgent[]): CheckFormat {
  if (format !== "text") return format === "json" ? jsonFormat : csvFormat;
  return textFormat(new Map(agents.map(({ given, crawler }) => [given, crawler?.name ?? given])), agent === undefined);
}

/** What limits the answer: an assumed dialect, a crawler that does not obey, a name that may be a slip. */
function* remarksOn(agents: readonly ResolvedAgent[], { dialect }: Flags): Generator<string> {
  const known = agents.flatMap(({ crawler }) => crawler ?? []);
  const assumed = dialect ? [] : known.filter(({ evidence }) => evidence === "assumed");
  if (assumed.length > 0) {
    const dialects = listed([...new Set(assumed.map((crawler) => crawler.dialect))]);
    yield `how ${listed(assumed.map(({ name }) => name))} ${assumed.length > 1 ? "match" : "matches"} rules is not known, so ${dialects} is assumed.`;
  }
  for (const { name, obeys } of known) if (obeys === "no") yield `${name} may not obey robots.txt.`;
  for (const { name, ignoresStar } of known) if (ignoresStar) yield `${name} ignores the group for *.`;
  for (const { given } of agents.filter(({ crawler, given }) => !crawler && given.includes("/"))) {
    yield `the header names no known crawler. Only a group for ${listed(namesInHeader(given).map((name) => `"${name}"`))}, or else *, is taken to apply.`;
  }
  for (const { given } of agents) yield* remarkOnSlip(given);
}
