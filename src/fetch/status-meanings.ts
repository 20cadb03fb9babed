import { MOST_REDIRECTS, type Snapshot } from "./snapshot.ts";
import { classify, classifyStatus } from "./status.ts";

/** What went wrong, as the end of a sentence that starts with the file's name. */
export function outcomeText(snapshot: Snapshot): string {
  if (snapshot.error) return `cannot be fetched: ${snapshot.error.message}`;
  const { status, urls } = snapshot;
  if (classify(snapshot) === "challenge") return `answers with a firewall's challenge page (status ${status})`;
  return status < 400 && urls.length > MOST_REDIRECTS
    ? "redirects more than five times"
    : `answers with status ${status}`;
}

/** What each major crawler does if it gets the same answer in place of the file, by its operator's word. */
export function consequencesOf(snapshot: Snapshot): string {
  if (snapshot.error) return "By the standard, crawlers then fetch nothing from the site.";
  const { status } = snapshot;
  const yandex = "Yandex is reported to fetch everything.";
  const bing = "What Bingbot does is not known.";
  if (status < 300)
    return "A crawler that gets the same answer obeys only the rules that it finds there, and fetches everything else.";
  if (classifyStatus(status) === "missing")
    return `Googlebot and Bingbot fetch everything, and the standard lets any crawler do so. ${yandex}`;

  let google = "Googlebot fetches everything, and the standard lets any crawler do so.";
  if (status === 429) google = "Google does not take it for a missing file, and says no more.";
  else if (status >= 500 || status === 304)
    google =
      "Googlebot stops for 12 hours, then goes by its last good copy for up to 30 days. By the standard, crawlers fetch nothing.";
  const python = status === 401 || status === 403 ? " Python's urllib.robotparser fetches nothing." : "";
  return `If crawlers get the same answer: ${google} ${yandex} ${bing}${python}`;
}
