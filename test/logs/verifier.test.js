import { createSocket } from "node:dgram";
import { Resolver } from "node:dns/promises";
import { once } from "node:events";
import { expect, onTestFinished, test } from "vitest";
import { LogAnalysis } from "../../src/logs/analyse.ts";
import { networkLookups, Verifier } from "../../src/logs/verifier.ts";

const NAMES = {
  "66.249.66.1": "crawl.googlebot.com",
  "5.5.5.1": "forged.googlebot.com",
  "5.5.5.2": "evilgooglebot.com",
};
const ADDRESSES = { "crawl.googlebot.com": ["66.249.66.1"], "evilgooglebot.com": ["5.5.5.2"] };

const lookups = {
  reverse: async (address) =>
    address === "5.5.5.9" ? Promise.reject(new Error("timeout")) : [NAMES[address] ?? []].flat(),
  forward: async (name) => ADDRESSES[name] ?? [],
  fetchText: async (url) =>
    url.includes("openai")
      ? '{"prefixes":[{"ipv4Prefix":"20.1.0.0/16"},{"ipv6Prefix":"2603:1030::/32"}]}'
      : Promise.reject(new Error("offline")),
};

test.each([
  ["Google", "66.249.66.1", "verified"],
  ["Google", "5.5.5.1", "impostor"],
  ["Google", "5.5.5.2", "impostor"],
  ["Google", "5.5.5.3", "impostor"],
  ["Google", "5.5.5.9", "claimed"],
  ["Google", "10.0.0.1", "claimed"],
  ["OpenAI", "::ffff:20.1.2.3", "verified"],
  ["OpenAI", "2603:1030::1", "verified"],
  ["OpenAI", "5.5.5.3", "impostor"],
  ["Anthropic", "5.5.5.3", "claimed"],
  ["Sogou", "5.5.5.3", "claimed"],
  ["Moz", "5.5.5.3", "claimed"],
])("a crawler of %s from %s is %s", async (operator, address, standing) => {
  expect(await new Verifier(lookups).standingOf(operator, address)).toBe(standing);
});

test("an impostor's requests are listed apart from the real crawler's", async () => {
  const analysis = new LogAnalysis(Buffer.from("User-agent: *\nDisallow: /shut"), [], {
    verifier: new Verifier(lookups),
  });
  const request = (address, target) => ({ address, target, time: 0, host: "", bytes: 0, userAgent: "Googlebot/2.1" });
  await analysis.add([request("66.249.66.1", "/a"), request("5.5.5.1", "/shut")]);
  expect(analysis.traffic).toMatchObject({
    crawlers: [{ name: "Googlebot", standing: "verified", disallowed: 0 }],
    impostors: [{ name: "Googlebot", disallowed: 1, addresses: ["5.5.5.1"] }],
  });
});

test.each([
  ["no such name", 3, []],
  ["a server failure", 2, "ESERVFAIL"],
])("from a real DNS server, %s gives %j", async (_, code, expected) => {
  const server = createSocket("udp4", (query, { port, address }) => {
    // The query itself, marked as a response with this code.
    server.send(
      Buffer.concat([query.subarray(0, 2), Buffer.from([0x81, 0x80 | code]), query.subarray(4)]),
      port,
      address,
    );
  });
  await once(server.bind(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close());
  const dns = new Resolver({ tries: 1 });
  dns.setServers([`127.0.0.1:${server.address().port}`]);
  expect(
    await networkLookups(undefined, dns)
      .reverse("2001:db8::1")
      .catch((error) => error.code),
  ).toEqual(expected);
});
