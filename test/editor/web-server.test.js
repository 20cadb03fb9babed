import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { project, ROOT } from "../support/cli.js";
import { robots } from "../support/files.js";
import { startWorkbench } from "../support/workbench.js";

const FILES = { "robots.txt": robots("UA: *", "D: /mine"), "secret.txt": "secret" };

/** Unlike fetch, this sends the path and the Host header as given. */
async function ask(address, options) {
  const [response] = await once(request(address, options).end(), "response");
  return { status: response.statusCode, body: await text(response) };
}

test("gives the page and the one file, on loopback", async () => {
  const address = await startWorkbench(project(FILES));
  expect(address).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  expect((await ask(address, { path: "/" })).body).toContain(">robotsmith</title>");
  expect((await ask(address, { path: "/source.txt" })).body).toBe(FILES["robots.txt"]);
});

test("reads the file afresh for each load of the page", async () => {
  const folder = project(FILES);
  const address = await startWorkbench(folder);
  const before = await ask(address, { path: "/" });
  folder.write("robots.txt", "# new");
  expect(await ask(address, { path: "/" })).not.toEqual(before);
  expect((await ask(address, { path: "/source.txt" })).body).toBe("# new");
});

test("gives nothing else", async () => {
  const address = await startWorkbench(project(FILES));
  for (const path of ["/secret.txt", "/robots.txt", "/../index.js", "/%2e%2e/index.js", "//secret.txt"])
    expect(await ask(address, { path })).toEqual({ status: 404, body: "" });
  expect((await ask(address, { path: "/source.txt", method: "PUT" })).status).toBe(405);
});

test("answers only to its own names", async () => {
  const address = await startWorkbench(project(FILES));
  const { port } = new URL(address);
  const statusFor = async (host) => (await ask(address, { path: "/source.txt", headers: { host } })).status;
  expect(await statusFor(`localhost:${port}`)).toBe(200);
  for (const host of [`evil.example:${port}`, `localhost.evil.example:${port}`, "localhost:1"])
    expect(await statusFor(host)).toBe(403);
});

test("says when the port that was asked for is taken", async () => {
  const { port } = new URL(await startWorkbench());
  const { status, stderr } = await project().run(`web --no-open --port ${port}`);
  expect([status, stderr]).toEqual([2, expect.stringContaining(`port ${port}`)]);
});

test("the whole page is under 300 KB gzipped", () => {
  const folder = join(ROOT, "dist/web");
  const sizes = readdirSync(folder).map((name) => gzipSync(readFileSync(join(folder, name))).length);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(300_000);
});
