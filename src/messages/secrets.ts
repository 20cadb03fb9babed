/** What messages do not repeat. */

/** A password may hold any sign, so after `user:` it runs to the last "@". A port is no password. */
const USER_AND_PASSWORD = String.raw`[^\s/:@[]*:(?!\d{1,5}(?:/|$)|/).{0,500}@`;

const LOGIN = new RegExp(
  [
    String.raw`(?<=(?:^|[\s:;]|https?)//|\bh\w{1,5}:/)${USER_AND_PASSWORD}`,
    String.raw`(?<=://)[^\s/]{1,500}@`,
    // Without a scheme, a login is known by the host that follows it.
    String.raw`(?<=^|[\s"'=])(?!mailto:|user-agent:)[\w.-]{1,100}:(?!/)\S{1,500}@(?=[\w-]+[.:/])`,
  ].join("|"),
  "gi",
);

/** Hides the user name and password of each URL in the text, however malformed the URL is. */
export const withoutPasswords = (text: string): string => (text.includes("@") ? text.replace(LOGIN, "…@") : text);

/** Hides URLs, because one that was typed in the wrong place may be a webhook's secret address. */
export const withoutUrls = (text: string): string => text.replace(/https?:\/\/[^\s']+/gi, "…");

/** The same, where the host helps to find the mistake. */
export const withoutPaths = (text: string): string =>
  withoutPasswords(text).replace(/^(https?:\/\/[^/?]+)[/?].+/i, "$1/…");
