/** The lines of a generated file that are not rules. */
import { escapePattern } from "./patterns.ts";
import { FILE_EXTRAS, type Policy } from "./policy.ts";

export interface Setting {
  readonly key: string;
  readonly value: string;
  /** A comment above its key's first use says what it is for. */
  readonly isExplained?: boolean;
}

/** Yandex's limit for one Clean-param line. */
const LONGEST_CLEAN_PARAM = 500;

export function signalsOf({ contentSignal, contentUsage }: Policy): Setting[] {
  const signal = (key: string, choices: object | undefined, [yes, no]: [string, string]): Setting[] => {
    const stated = Object.entries(choices ?? {}).filter(([, choice]) => choice !== undefined);
    const value = stated.map(([use, choice]) => `${use}=${[true, "yes", "y"].includes(choice) ? yes : no}`).join(", ");
    return value ? [{ key, value, isExplained: true }] : [];
  };
  return [
    ...signal("Content-Signal", contentSignal, ["yes", "no"]),
    ...signal("Content-Usage", contentUsage, ["y", "n"]),
  ];
}

/** The lines that belong to no group, and come below them all. */
export function fileSettingsOf({ sitemaps = [], cleanParams = [], extra }: Policy): Setting[] {
  const bare = cleanParams.filter((item) => typeof item === "string");
  const scoped = cleanParams.filter((item) => typeof item !== "string");
  const cleanParamValues = [{ params: bare, path: undefined }, ...scoped].flatMap(({ params, path }) =>
    joinParams(params, path),
  );
  return [
    ...cleanParamValues.map((value) => ({
      key: "Clean-param",
      value,
      isExplained: true,
    })),
    ...[...new Set(sitemaps.map(asciiUrl))].map((value) => ({ key: "Sitemap", value })),
    ...FILE_EXTRAS.flatMap((key) => (extra?.[key] ?? []).map((value) => ({ key, value }))),
  ];
}

/** Leaves a URL that is fit for the file exactly as it is given. */
export function asciiUrl(url: string): string {
  return /^[!-~]+$/.test(url) ? url : new URL(url).href;
}

function joinParams(params: readonly string[], path: string | undefined): string[] {
  const tail = path === undefined ? "" : ` ${escapePattern(path)}`;
  const lists: string[] = [];
  for (const param of params.map(escapePattern)) {
    const longer = `${lists.at(-1)}&${param}`;
    if (lists.length > 0 && `Clean-param: ${longer}${tail}`.length <= LONGEST_CLEAN_PARAM)
      lists[lists.length - 1] = longer;
    else lists.push(param);
  }
  return lists.map((list) => list + tail);
}
