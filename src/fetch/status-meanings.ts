import { meaningOf } from "./download.ts";

/** What each major crawler does when robots.txt answers with a status other than 2xx, by its operator's word. */
export function statusMeanings(status: number): string[] {
  const yandex = "Yandex is reported to fetch everything.";
  if (meaningOf(status) === "unavailable") {
    const isMissing = status === 404 || status === 410;
    return [
      `Googlebot${isMissing ? " and Bingbot fetch" : " fetches"} everything, and the standard lets any crawler do so.`,
      yandex,
      ...(isMissing ? [] : ["What Bingbot does is not known."]),
      ...(status === 401 || status === 403 ? ["Python's urllib.robotparser fetches nothing."] : []),
    ];
  }
  const google =
    status === 429
      ? "Google does not take it for a missing file, and says no more."
      : "By the standard, crawlers fetch nothing. Googlebot stops for 12 hours, then goes by its last good copy for up to 30 days.";
  return [google, yandex, "What Bingbot does is not known."];
}
