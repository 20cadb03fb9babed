// Crawlee runs the handlers and retries them, and robotsmith's client does the fetching.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { BasicCrawler, Configuration } from "@crawlee/basic";
import { load } from "cheerio";
import { createClient } from "robotsmith/client";
import { startSite } from "./site.js";

const [slow, fast] = [await startSite({ crawlDelay: 2 }), await startSite({ crawlDelay: 0 })];
const client = createClient({ userAgent: "ExampleBot/1.0", allowPrivateAddresses: [slow.origin, fast.origin] });

// A request that waited for its turn inside a handler would hold one of Crawlee's slots, and one slow site
// would soon hold them all. So each site's URLs wait here, and Crawlee gets one when the site is free.
const waiting = new Map();
const seen = new Set();

function add(url) {
  if (seen.has(url)) return;
  seen.add(url);
  const { origin } = new URL(url);
  if (waiting.has(origin)) return waiting.get(origin).push(url);
  waiting.set(origin, [url]);
  releaseNext(url);
}

async function releaseNext(siteUrl) {
  const { origin } = new URL(siteUrl);
  const url = waiting.get(origin).shift();
  if (url === undefined) return waiting.delete(origin);
  await sleep(Math.max(0, (await client.nextTurn(url)) - Date.now()));
  // Crawlee's own key would take "/a" and "/a/" for one request, and never run the second.
  await crawler.addRequests([{ url, uniqueKey: url }]);
}

async function requestHandler({ request, log }) {
  try {
    // Shorter than Crawlee's limit for a handler, so that a page that hangs gives its turn back.
    const response = await client.fetch(request.url, { signal: AbortSignal.timeout(45_000) });
    const html = await response.text();
    if (response.status === 429 || response.status >= 500) throw new Error(`The server answered ${response.status}`);
    for (const { attribs } of load(html)("a[href]")) {
      const link = URL.parse(attribs.href, response.url);
      if (link?.origin === new URL(request.url).origin) add(link.href.split("#")[0]);
    }
  } catch (error) {
    // A blocked URL stays blocked. Anything else is thrown on, so that Crawlee tries again.
    if (error.code !== "disallowed") throw error;
    log.info(error.message);
  }
  releaseNext(request.url);
}

const crawler = new BasicCrawler(
  {
    requestHandler,
    failedRequestHandler: ({ request }) => void releaseNext(request.url),
    maxConcurrency: 1,
    autoscaledPoolOptions: { isFinishedFunction: async () => waiting.size === 0, maybeRunIntervalSecs: 0.02 },
  },
  new Configuration({ persistStorage: false }),
);
add(`${slow.origin}/`);
add(`${fast.origin}/`);
await crawler.run();

for (const { fetched } of [slow, fast]) assert.deepEqual([...fetched.keys()], ["/", "/open", "/moved"]);
// With a single slot, the fast site is done before the slow one's second page.
assert.ok(fast.fetched.get("/moved") < slow.fetched.get("/open"));
console.log("Fetched with the client:", [...fast.fetched.keys()]);
