// Crawlee runs the handlers, and robotsmith's client does the fetching.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { BasicCrawler, Configuration } from "@crawlee/basic";
import { load } from "cheerio";
import { createClient } from "robotsmith/client";
import { startSite } from "./site.js";

const [slow, fast] = [await startSite({ crawlDelay: 2 }), await startSite({ crawlDelay: 0 })];
const client = createClient({ userAgent: "ExampleBot/1.0", allowPrivateAddresses: [slow.origin, fast.origin] });

// A request that waited for its turn inside a handler would hold one of Crawlee's slots, and one slow site
// would soon hold them all. So each site's requests wait here, and Crawlee gets one when the site is free.
const waiting = new Map();
const seen = new Set();
const MOST_TRIES = 4;

function add(url) {
  if (seen.has(url)) return;
  seen.add(url);
  const { origin } = new URL(url);
  if (waiting.has(origin)) return waiting.get(origin).push({ url, tries: 1 });
  waiting.set(origin, [{ url, tries: 1 }]);
  releaseNext(origin);
}

async function releaseNext(origin) {
  const next = waiting.get(origin).shift();
  if (next === undefined) return waiting.delete(origin);
  // This includes any pause that the site has asked for.
  await sleep(Math.max(0, (await client.nextTurn(origin)) - Date.now()));
  await crawler.addRequests([{ url: next.url, uniqueKey: `${next.tries} ${next.url}`, userData: next }]);
}

async function requestHandler({ request: { url, userData }, log }) {
  const { origin } = new URL(url);
  try {
    // Shorter than Crawlee's limit for a handler, so that a page that hangs gives its turn back.
    const response = await client.fetch(url, { signal: AbortSignal.timeout(45_000) });
    const html = await response.text();
    if (response.status === 429 || response.status >= 500) throw new Error(`${url} answered ${response.status}`);
    for (const { attribs } of load(html)("a[href]")) {
      const link = URL.parse(attribs.href, response.url);
      if (link?.origin === origin) add(link.href.split("#")[0]);
    }
  } catch (error) {
    // A retry waits with the site's other requests. Crawlee's own would wait in a slot.
    if (error.code === "disallowed") log.info(error.message);
    else if (userData.tries < MOST_TRIES) waiting.get(origin).push({ url, tries: userData.tries + 1 });
    else throw error;
  } finally {
    releaseNext(origin);
  }
}

const crawler = new BasicCrawler(
  {
    requestHandler,
    maxRequestRetries: 0,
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
