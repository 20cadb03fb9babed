// An unchanged Crawlee crawler. The override in package.json gives it robotsmith's verdicts.
import assert from "node:assert/strict";
import { CheerioCrawler, Configuration } from "@crawlee/cheerio";
import { startSite } from "./site.js";

const { origin, fetched } = await startSite({ crawlDelay: 0 });

const crawler = new CheerioCrawler(
  { respectRobotsTxtFile: { userAgent: "ExampleBot" }, requestHandler: ({ enqueueLinks }) => enqueueLinks() },
  new Configuration({ persistStorage: false }),
);
await crawler.run([`${origin}/`]);

// Crawlee still does the fetching, and follows a redirect into a closed path.
const paths = [...fetched.keys()].sort();
console.log("Fetched with the override:", paths);
assert.deepEqual(paths, ["/", "/moved", "/open", "/shut/new"]);
