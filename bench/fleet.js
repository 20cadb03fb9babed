import { execFile, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { printRows } from "./measure.js";

const ORIGIN_COUNT = 1000;
const WORKER_COUNT = 2;
const PAGES_EACH = 3;
const DELAY = 1000;

/** The gaps that each site sees, while a cold fleet crawls through stalled lookups and a restart of Redis. */
export async function fleet() {
  if (spawnSync("redis-server", ["--version"]).error) return console.log("\nThe fleet is skipped. Install Redis.");
  const redisPort = await freePort();
  let redis = await startRedis(redisPort);
  const restartRedis = async () => {
    redis.kill("SIGKILL");
    await sleep(2000);
    redis = await startRedis(redisPort);
  };

  const arrivals = new Map();
  let pageCount = 0;
  const server = createServer(({ url, headers: { host } }, response) => {
    response.setHeader("connection", "close");
    if (url === "/robots.txt") return response.end(`User-agent: *\nCrawl-delay: ${DELAY / 1000}\n`);
    arrivals.set(host, [...(arrivals.get(host) ?? []), performance.now()]);
    response.end("page");
    if (++pageCount === 2 * ORIGIN_COUNT) restartRedis();
  });
  await once(server.listen({ port: 0, host: "127.0.0.1", backlog: 4096 }), "listening");

  const script = fileURLToPath(new URL("fleet-worker.js", import.meta.url));
  const work = (_, seed) =>
    promisify(execFile)(process.execPath, [script, seed, redisPort, server.address().port, ORIGIN_COUNT, PAGES_EACH]);
  const start = performance.now();
  await Promise.all(Array.from({ length: WORKER_COUNT }, work)).finally(() => redis.kill());
  server.close();

  const gaps = [...arrivals.values()].flatMap((times) => times.slice(1).map((time, at) => time - times[at]));
  printRows(`${WORKER_COUNT} processes on ${ORIGIN_COUNT} cold origins with a delay of ${DELAY} ms`, [
    ["Pages fetched", `${pageCount} in ${((performance.now() - start) / 1000).toFixed(0)} s`],
    ["Gaps shorter than the delay", `${gaps.filter((gap) => gap < DELAY).length} of ${gaps.length}`],
    ["Shortest gap", `${Math.min(...gaps).toFixed(0)} ms`],
  ]);
}

async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function startRedis(port) {
  const redis = spawn("redis-server", ["--bind", "127.0.0.1", "--port", port, "--save", "", "--dir", tmpdir()]);
  for await (const chunk of redis.stdout.iterator({ destroyOnReturn: false }))
    if (chunk.includes("Ready to accept")) break;
  return redis;
}
