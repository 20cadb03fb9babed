import { once } from "node:events";
import { createServer } from "node:http";

// robots-parser takes "/%73hut" for another path than "/shut", and skips the misspelt line.
const RULES = "Disallow: /shut\nDisalow: /drafts\n";
const LINKS = ["/open", "/shut", "/%73hut/escaped", "/drafts", "/moved"];

/** A small site on loopback, which notes the pages that are asked for, and when. */
export async function startSite({ crawlDelay }) {
  const fetched = new Map();
  const server = createServer(({ url }, response) => {
    if (url === "/robots.txt") return response.end(`User-agent: *\nCrawl-delay: ${crawlDelay}\n${RULES}`);
    fetched.set(url, Date.now());
    if (url === "/moved") return response.writeHead(302, { location: "/shut/new" }).end();
    response.setHeader("content-type", "text/html").end(LINKS.map((link) => `<a href="${link}">link</a>`).join("\n"));
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  return { origin: `http://127.0.0.1:${server.address().port}`, fetched };
}
