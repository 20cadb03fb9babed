import { takeSnapshot } from "../fetch/snapshot.ts";
import { classify } from "../fetch/status.ts";
import { consequencesOf, outcomeText } from "../fetch/status-meanings.ts";
import { Transport } from "../fetch/transport.ts";
import { VERSION } from "../report/version.ts";
import { notice } from "./output.ts";
import type { Source } from "./source.ts";

export const USER_AGENT = `robotsmith/${VERSION}`;

export function siteUrl(given: string): URL {
  if (!URL.canParse(given)) throw new Error(`${given} is not a URL`);
  const url = new URL(given);
  if (url.username || url.password)
    throw new Error("a URL with a password is not fetched, since no crawler has one. Pipe the file in with -");
  return url;
}

/** The robots.txt that crawlers get for a site's URL. A site without one gives an empty file. */
export async function fetchSource(given: string): Promise<Source> {
  const url = siteUrl(given);
  const name = new URL("/robots.txt", url).href;
  if (/robots\.txt$/i.test(url.pathname) && url.pathname !== "/robots.txt") {
    notice(
      `warning: no crawler reads ${url.pathname}. They ask only for /robots.txt at the root, so that is what is read here.`,
    );
  }
  // The origin that the user typed may be private. Nothing that it leads to may.
  const transport = new Transport({ userAgent: USER_AGENT, allowPrivateAddresses: [url.origin] });
  const snapshot = await takeSnapshot(transport, new URL(name)).finally(() => transport.close());
  const status = classify(snapshot);
  if (snapshot.urls.length > 1 && !snapshot.error) notice(`note: ${name} redirects to ${snapshot.urls.at(-1)}.`);
  if (snapshot.error || (status !== "found" && status !== "missing"))
    throw new Error(`${name} ${outcomeText(snapshot)}, so it cannot be checked. ${consequencesOf(snapshot)}`);
  if (status === "missing")
    notice(`note: ${name} ${outcomeText(snapshot)}, so it is read as an empty file. ${consequencesOf(snapshot)}`);
  return { name, path: undefined, bytes: snapshot.bytes, origin: url.origin, isMissing: status === "missing" };
}
