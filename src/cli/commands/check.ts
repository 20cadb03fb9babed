import { Command } from "commander";
import { ANY_OTHER } from "../../analysis/audience.ts";
import { createChecker } from "../../analysis/checker.ts";
import { faultInAgent } from "../../config/agents.ts";
import { namesInHeader } from "../../core/agent.ts";
import type { DialectName } from "../../core/dialects/index.ts";
import { parse } from "../../core/robots.ts";
import { MAIN_CRAWLERS } from "../../crawlers/directory.ts";
import { type ResolvedAgent, resolveAgents } from "../../crawlers/resolve.ts";
import { counted, listed, numeral } from "../../messages/phrases.ts";
import { otherHostsText, rowFaultText } from "../../messages/url-lists.ts";
import type { CheckFormat } from "../../report/check-results.ts";
import { remarkOnSlip } from "../../report/sentences.ts";
import { readAddresses } from "../../urls/address.ts";
import { OtherHosts } from "../../urls/other-hosts.ts";
import { collect, dialectOption, formatOption, SOURCE_HELP } from "../options.ts";
import { exitWith, reportFailure } from "../outcome.ts";
import { notice, print } from "../output.ts";
import { STDIN } from "../source.ts";
import { readRenderedSource, warnOfMisreadings } from "../sources.ts";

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
    .option("--urls <file>", "a list of URLs, a CSV export, a sitemap or its URL, or - for standard input")
    .option("--column <column>", 'the heading or number of the CSV column with the URLs, or "line" for whole lines')
    .addOption(formatOption("csv"))
    .action(check);
}

async function check(sourceName: string, given: string[], flags: Flags): Promise<void> {
  const fault = flags.agent?.map(faultInAgent).find(Boolean);
  if (fault) throw new Error(`--agent: ${fault}`);
  const urls = urlsToCheck(sourceName, given, flags);
  const source = await readRenderedSource(sourceName);
  const agents = resolveAgents(flags.agent ?? [...MAIN_CRAWLERS.map(({ name }) => name), ANY_OTHER], flags.dialect);
  const otherHosts = new OtherHosts(source.origin ? [source.origin] : parse(source.bytes).sitemaps);
  const checkUrl = createChecker(source.bytes, agents);
  const format = await formatFor(flags, agents);

  let [count, closed] = [0, 0];
  for await (const batch of inBatches(urls)) {
    const results = batch.map(checkUrl);
    for (const url of batch) otherHosts.add(url);
    closed += results.filter((each) => each.some(({ allowed }) => !allowed)).length;
    if (closed > 0) exitWith("found");
    await print((count === 0 ? format.start : "") + format.next(results, count === 0));
    count += batch.length;
  }
  if (count === 0) throw new Error("no URL to check. Give URLs after the source, on standard input or with --urls");
  await print(format.end);

  warnOfMisreadings(source);
  if (otherHosts.count > 0) notice(`warning: ${otherHostsText(otherHosts)}`);
  for (const remark of remarksOn(agents, flags)) notice(`note: ${remark}`);
  if (count > 5 && flags.format === "text")
    notice(
      `${counted(count, "URL")} checked, ${numeral(closed)} disallowed${agents.length > 1 ? " for some crawler" : ""}.`,
    );
}

function urlsToCheck(sourceName: string, given: readonly string[], flags: Flags): AsyncIterable<string> {
  const direct = given
    .filter((text) => text !== STDIN)
    .flatMap((text) => {
      const urls = readAddresses(text, true);
      if (typeof urls === "string") throw new Error(rowFaultText(text, urls));
      return urls;
    });
  const wantsStdin = given.includes(STDIN) || (given.length === 0 && flags.urls === undefined && !process.stdin.isTTY);
  const lists = new Set([...(flags.urls === undefined ? [] : [flags.urls]), ...(wantsStdin ? [STDIN] : [])]);
  if (sourceName === STDIN && lists.has(STDIN))
    throw new Error("standard input holds the robots.txt, so give the URLs as arguments or with --urls");
  return (async function* () {
    yield* direct;
    // Loaded on demand, with the readers of CSV and XML.
    for (const list of lists) yield* (await import("../url-list.ts")).readUrls(list, flags.column);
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

async function formatFor({ format, agent }: Flags, agents: readonly ResolvedAgent[]): Promise<CheckFormat> {
  const { csvFormat, jsonFormat, textFormat } = await import("../../report/check-results.ts");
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
