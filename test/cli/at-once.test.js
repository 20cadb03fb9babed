import { mkdirSync, readdirSync, utimesSync } from "node:fs";
import { expect, test } from "vitest";
import { rewriteFile, writeWhole } from "../../src/write/project/write-file.ts";
import { project } from "../support/cli.js";

const START = "User-agent: *\ndisallow:/a/\n";

test("commands that rewrite one file at once all keep their change", async () => {
  const site = project({ "robots.txt": START });
  const commands = ["edit --disallow /b/", "edit --block GPTBot", "fmt", "edit --disallow /c/"];
  const runs = await Promise.all(commands.map((command) => site.spawn(command)));
  expect(runs.map(({ status }) => status)).toEqual([0, 0, 0, 0]);
  for (const text of ["Disallow: /a/", "/b/", "/c/", "GPTBot"]) expect(site.read("robots.txt")).toContain(text);
  expect(readdirSync(site.path("."))).toEqual(["robots.txt"]);
});

test("a rewrite starts again from what another program wrote meanwhile", async () => {
  const site = project({ "robots.txt": `${START}# theirs\n` });
  const source = { name: "robots.txt", path: site.path("robots.txt"), bytes: Buffer.from(START) };
  await rewriteFile(source, ({ bytes }) => ({ bytes: Buffer.concat([bytes, Buffer.from("# ours\n")]) }));
  expect(site.read("robots.txt")).toBe(`${START}# theirs\n# ours\n`);
});

test("of two writes in place of the same version, one is refused", async () => {
  const site = project({ "robots.txt": START });
  const results = await Promise.allSettled(
    ["a", "b"].map((text) => writeWhole(site.path("robots.txt"), text, Buffer.from(START))),
  );
  expect(results.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
  await expect(writeWhole(site.path("robots.txt"), "c", undefined)).rejects.toThrow(/another program has changed/);
});

test("a lock that a killed process has left is taken over", async () => {
  const site = project({ "robots.txt": START });
  mkdirSync(site.path(".robots.txt.robotsmith-lock"));
  utimesSync(site.path(".robots.txt.robotsmith-lock"), 0, 0);
  expect((await site.run("edit --disallow /b/")).status).toBe(0);
  expect(readdirSync(site.path("."))).toEqual(["robots.txt"]);
});
