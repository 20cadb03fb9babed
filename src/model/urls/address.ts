/** One URL as people type or paste it. */

import { isUsableUrl } from "../../parser/index.ts";
import { fitsInUrl, SEPARATOR, splitList } from "../typed/index.ts";

/** Why some text gives no URL to check. */
export type AddressFault = "not-a-url" | "not-utf-8" | "several-urls" | "trailing-text" | "invisible-character";

const LOCAL_HOST = /^(?:localhost|(?:\d{1,3}\.){3}\d{1,3}|\[[\da-f:]+\])(?::\d{1,5})?(?=[/?]|$)/i;
const HOST = /^(?:[\p{L}\d_-]{1,63}\.){1,9}(\p{L}{2,24}|xn--[a-z\d-]+)(?::\d{1,5})?(?=[/?]|$)/iu;
/** `example.com` and `login.php` look alike, so a name without `www.` counts as a host only by its ending. */
const TOP_LEVEL =
  /^(?:com|org|net|edu|gov|int|info|biz|app|dev|xyz|top|vip|site|shop|store|online|blog|tech|club|cloud|news|wiki|example|test|local|xn--.+|[a-z]{2}|[^\0-\x7F]+)$/i;
const FILE_TYPE = /^(?:js|ts|md|py|rb|sh|gz|db|do|cs|go)$/i;

/** The URL for an address that starts with a host, such as `example.com/admin` or `localhost:3000`. */
export function withScheme(text: string): string | undefined {
  const ending = HOST.exec(text)?.[1];
  const isHost = ending !== undefined && (/^www\./i.test(text) || (TOP_LEVEL.test(ending) && !FILE_TYPE.test(ending)));
  const url = LOCAL_HOST.test(text) ? `http://${text}` : isHost ? `https://${text}` : undefined;
  return url !== undefined && URL.canParse(url) ? url : undefined;
}

/** An absolute URL or a path for the text, if it is one address. */
export function readAddress(text: string): string | undefined {
  if (text.startsWith("//")) return withScheme(text.slice(2)) ?? text;
  const url = withScheme(text) ?? text;
  return (url.startsWith("/") || /^[a-z]+:\/\/[^/]/i.test(url)) && isUsableUrl(url) ? url : undefined;
}

const NEXT_ADDRESS = new RegExp(
  [
    // A path or URL follows a space, a YAML dash or a full-width separator.
    String.raw`(?:\s-?\s?|(?![!-~])${SEPARATOR}\s?)(?:/|https?://)`,
    // Outside a query, a path or URL follows any separator, or a URL follows another directly.
    `^[^?]*${SEPARATOR}(?:/[^/]|https?://)`,
    "^https?:[^?]*[^/?=]https?://",
  ].join("|"),
  "i",
);

export const looksLikeSeveral = (text: string): boolean => NEXT_ADDRESS.test(text);

/** A remark or a status code, where a path with a space in it would go on. */
const TRAILER = /\s(?:#|\d+$)|\.[a-z]\w{1,4}(?:[\s，。；、（]|[,;|.]\d*$|[)\]"'”）】:]$|<)|[，。；、]$/i;
/** A list's bullet or number, and the brackets of an email, Markdown or a program's array. */
const DECORATION =
  /^(?:[-*•]\s+|\d+[.)、]\s*(?=\/|http|\[|<))?(?:<([^<>]+)>|\[[^\]]*\]\((\S+)\)|["'](\S+)["'],?|(.*))$/s;
/** Joiners are part of some scripts' spelling. */
const INVISIBLE = /(?!(?<=[^\0-\x7F])[\u200C\u200D][^\0-\x7F])\p{Cf}/u;

/**
 * The URLs in a line or a cell. A space may be part of a URL only where quotes or a table mark the URL's end.
 * Anywhere else it may as well start a second column.
 */
export function readAddresses(text: string, isDelimited: boolean): string[] | AddressFault {
  if (text.includes("\uFFFD")) return "not-utf-8";
  if (INVISIBLE.test(text)) return "invisible-character";
  const bare = DECORATION.exec(text.replace(/\s#.*/, "").trim())?.slice(1).find(Boolean) ?? "";
  // In a file, an ASCII sign by itself may be part of a URL or a table's delimiter, so it ends nothing.
  const words = splitList(
    bare,
    ({ separators, next }) => /\s/.test(separators) || (!fitsInUrl(separators) && /^(?:\/|https?:)/.test(next)),
  );
  const urls = words.flatMap((word) => readAddress(word) ?? []);
  if (
    words.length > 1 &&
    urls.length === words.length &&
    !words.some((word) => looksLikeSeveral(word) || TRAILER.test(word))
  )
    return urls;

  const url = readAddress(bare) ?? (words.length > 1 ? readAddress(words[0] as string) : undefined);
  if (url === undefined) return "not-a-url";
  if (looksLikeSeveral(bare)) return "several-urls";
  const hasOddSpace = /\s/.test(bare) && (!isDelimited || /[^\S ]/.test(bare) || readAddress(bare) === undefined);
  return hasOddSpace || TRAILER.test(bare) ? "trailing-text" : [url];
}

/** The host and port that a robots.txt applies to, if the URL names them. */
export function hostOf(url: string): string | undefined {
  return url.startsWith("/") ? undefined : webUrl(url)?.host;
}

/** The URL, if the text is an http or https one. */
export function webUrl(text: string, base?: string): URL | undefined {
  const url = URL.canParse(text, base) ? new URL(text, base) : undefined;
  return url?.protocol === "http:" || url?.protocol === "https:" ? url : undefined;
}

/** The URL as it is requested: without its fragment, and without a user's name. */
export const withoutFragment = ({ origin, pathname, search }: URL): string => origin + pathname + search;
