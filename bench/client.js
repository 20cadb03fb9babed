import { once } from "node:events";
import { createServer } from "node:http";
import robotsParser from "robots-parser";
import { createClient } from "robotsmith/client";
import { memoryInUse, printRatios, printRows, race } from "./measure.js";
import { seeded } from "./random.js";
import { AGENT, ORIGIN, urlsFor } from "./workload.js";

const ORIGIN_COUNT = 100_000;
const BOUND = 64 << 20;

/** Every made-up host resolves to one loopback server, which gives each its own file. */
export async function client(files) {
  const server = createServer(({ url, headers }, response) => {
    const file = files[Number(/\d+/.exec(headers.host)[0]) % files.length];
    response.setHeader("connection", "close").end(url === "/robots.txt" ? file : "page");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const originAt = (at) => `http://site${at}.test:${server.address().port}`;
  const open = () =>
    createClient({
      userAgent: AGENT,
      allowPrivateAddresses: true,
      proxy: false,
      maxCacheSize: BOUND,
      maxCrawlDelay: Number.POSITIVE_INFINITY,
      resolve: async () => ["127.0.0.1"],
    });

  await cachedChecks(files, open(), originAt);
  await manyOrigins(open(), originAt);
  server.close();
}

async function cachedChecks(files, robots, originAt) {
  const random = seeded(5);
  const sites = [];
  for (const [at, bytes] of files.entries()) {
    const origin = originAt(at);
    const urls = urlsFor(bytes.toString(), 100, random).map((url) => new URL(url.replace(ORIGIN, origin)).href);
    await robots.isAllowed(origin);
    sites.push({ urls, parsed: robotsParser(`${origin}/robots.txt`, bytes.toString()) });
  }
  const times = await race({
    async "await client.isAllowed"() {
      for (const { urls } of sites) for (const url of urls) await robots.isAllowed(url);
    },
    "robots-parser, parsed already"() {
      for (const { urls, parsed } of sites) for (const url of urls) parsed.isAllowed(url, AGENT);
    },
  });
  printRatios(
    "A cached check",
    times,
    "robots-parser, parsed already",
    (ms) => `${((ms * 1e4) / sites.length).toFixed(0)} ns a URL`,
  );
  await robots.close();
}

/** One page from each origin, on a connection of its own. */
async function manyOrigins(robots, originAt) {
  const before = memoryInUse();
  const rows = [];
  let [next, fetched] = [0, 0];
  const fetchPage = async (url) => {
    if ((await robots.isAllowed(url)) && (await (await robots.fetch(url)).text()) === "page") fetched++;
  };
  for (const limit of [0.1, 0.5, 0.75, 1].map((share) => share * ORIGIN_COUNT)) {
    const work = async () => {
      while (next < limit) await fetchPage(`${originAt(next++)}/`);
    };
    await Promise.all(Array.from({ length: 16 }, work));
    rows.push([
      `${limit.toLocaleString("en")} origins`,
      `${((memoryInUse() - before) / 2 ** 20).toFixed(1)} MiB`,
      `${fetched.toLocaleString("en")} pages allowed and fetched`,
    ]);
  }
  printRows(`Memory held by a client with a bound of ${BOUND / 2 ** 20} MiB`, rows);
  await robots.close();
}
