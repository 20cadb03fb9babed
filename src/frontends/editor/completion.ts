import { msg, say, t } from "../../messages/index.ts";
import { type Directory, type DirectoryOptions, directoryFor } from "../../model/crawlers/index.ts";
import { DIRECTIVES, nearestDirective } from "../../model/syntax/index.ts";
import { noteOn, operatorOf, purposesOf } from "../wording/index.ts";
import { scanLine } from "./positions.ts";

export interface Completions {
  /** The characters that an item replaces: the whole key or name that the cursor is in. */
  readonly from: number;
  readonly to: number;
  /** The likeliest first. */
  readonly items: readonly {
    readonly label: string;
    readonly insert: string;
    readonly detail: string;
    readonly about: string;
  }[];
}

const DEAD_KEYS = ["Noindex", "Host", "Visit-time"];

const keyItems = (hasColon: boolean): Completions["items"] =>
  DIRECTIVES.filter(({ key }) => !DEAD_KEYS.includes(key)).map(({ key }) => ({
    label: key,
    insert: hasColon ? key : `${key}: `,
    detail: "",
    about: t(`directive.${key}`),
  }));

const nameItems = (directory: Directory): Completions["items"] => [
  { label: "*", insert: "*", detail: t("any-other-crawler"), about: t("for-crawlers", msg("crawlers.others")) },
  ...[...new Set([...directory.main, ...directory.all])].map((crawler) => ({
    label: crawler.name,
    insert: crawler.name,
    detail: `${say(operatorOf(crawler))}, ${say(purposesOf(crawler))}`,
    about: say(noteOn(crawler) ?? ""),
  })),
];

/** What can stand at the cursor, which is after `character` characters of the line. */
export function completions(text: string, character: number, options: DirectoryOptions = {}): Completions | undefined {
  const [typed, rest] = [text.slice(0, character), text.slice(character)];
  if (/^\s*[a-z-]*$/i.test(typed)) {
    const [, letters = "", colon, slash] = /^([a-z-]*)(?:\s*([:：])(?!\/\/)|([/.:]))?/i.exec(rest) ?? [];
    // The letters after the cursor are the rest of the key, unless they start the value, as in `Dis|admin/x`.
    const isKey =
      colon !== undefined || (slash === undefined && nearestDirective(typed.trim() + letters) !== undefined);
    const keyRest = isKey ? letters : "";
    return {
      from: typed.length - typed.trimStart().length,
      to: character + keyRest.length,
      items: keyItems(colon !== undefined),
    };
  }
  const { line, charactersOf } = scanLine(typed);
  if (line.kind !== "user-agent" || !line.hasColon || line.comment) return undefined;
  const items = nameItems(directoryFor(options));
  // A name such as `Sogou web spider` goes on after a space.
  const valueRest = rest.replace(/\s*(?:#.*)?$/, "");
  const endsName = items.some(
    ({ label }) => label.includes(" ") && label.toLowerCase().endsWith(valueRest.toLowerCase()),
  );
  return {
    from: line.value ? charactersOf({ start: line.valueStart, end: line.valueEnd }).from : character,
    to: character + (endsName ? valueRest.length : rest.search(/[\s#]|$/)),
    items,
  };
}
