import { type Download, download, meaningOf } from "../fetch/download.ts";
import { statusMeanings } from "../fetch/status-meanings.ts";
import { rootCause, Transport } from "../fetch/transport.ts";
import { VERSION } from "../report/version.ts";
import { notice } from "./output.ts";
import type { Source } from "./sources.ts";

export const USER_AGENT = `robotsmith/${VERSION}`;
const FETCH_TIMEOUT = 20_000;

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
  let answer: Download;
  try {
    answer = await download(transport, new URL(name), FETCH_TIMEOUT);
  } catch (error) {
    throw new Error(
      `cannot fetch ${name}: ${rootCause(error).message}. A crawler that fails so fetches nothing from the site`,
      { cause: error },
    );
  } finally {
    await transport.close();
  }

  const { status, urls, body } = answer;
  if (urls.length > 1) notice(`note: ${name} redirects to ${urls.at(-1)}.`);
  if (meaningOf(status) === "unreachable")
    throw new Error(`${name} answers ${status}. ${statusMeanings(status).join(" ")}`);
  if (meaningOf(status) === "unavailable")
    notice(`note: ${name} answers ${status}, so it is read as an empty file. ${statusMeanings(status).join(" ")}`);
  return { name, path: undefined, bytes: body };
}
