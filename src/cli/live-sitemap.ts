import { createClient } from "../client/client.ts";
import { OTHER_RUNTIME } from "../fetch/transport.ts";
import { siteUrl, USER_AGENT } from "./live-source.ts";
import { reportFailure } from "./outcome.ts";

/** The URLs of a live sitemap, or of all that an index lists. One that cannot be read is reported, and the rest still are. */
export async function* fetchSitemapUrls(given: string): AsyncGenerator<string> {
  const { origin, href } = siteUrl(given);
  const client = createClient({
    userAgent: USER_AGENT,
    allowPrivateAddresses: [origin],
    fetch: OTHER_RUNTIME ? fetch : undefined,
  });
  try {
    yield* client.sitemapUrls(origin, { sitemaps: [href], onError: reportFailure });
  } finally {
    await client.close();
  }
}
