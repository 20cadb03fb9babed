// One process of the fleet. It asks for all its pages at once, and one lookup in twenty stalls for four seconds.
import { setTimeout as sleep } from "node:timers/promises";
import { createClient, redisStore } from "robotsmith/client";
import { seeded } from "./random.js";
import { AGENT } from "./workload.js";

const [seed, redisPort, sitePort, originCount, pagesEach] = process.argv.slice(2).map(Number);
const random = seeded(seed + 1);
const client = createClient({
  userAgent: AGENT,
  allowPrivateAddresses: true,
  proxy: false,
  resolve: () => sleep(random.below(20) === 0 ? 4000 : 0, ["127.0.0.1"]),
  store: await redisStore({ url: `redis://127.0.0.1:${redisPort}` }),
  onError: () => {},
});

const fetchPage = async (_, at) => (await client.fetch(`http://site${at % originCount}.test:${sitePort}/${at}`)).text();
await Promise.all(Array.from({ length: originCount * pagesEach }, fetchPage));
await client.close();
