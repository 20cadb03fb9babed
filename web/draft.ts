/** Drafts in the browser's storage. Each has a key of its own, so that neither a link nor a second tab overwrites one. */
import EXAMPLE_FILE from "../examples/robots.txt?raw";
import { word } from "./words.ts";

export interface Draft {
  readonly key: string;
  readonly savedAt: number;
  text: string;
  /** The text as it was loaded, which Changes compares with. */
  baseline: string;
  /** Where it came from, in a word or two. */
  origin: string;
  lineBreak: string;
  urls: string;
  /** The digest of the file that the local server last gave. */
  served: string;
}

const PREFIX = "robotsmith-draft-1:";
const MOST_KEPT = 10;

const EXAMPLE = EXAMPLE_FILE.replace(/#.*/, `# ${word("example.comment")}`);

export const EXAMPLE_DRAFT: Draft = {
  key: "",
  savedAt: 0,
  text: EXAMPLE,
  baseline: EXAMPLE,
  origin: word("origin.example"),
  lineBreak: "\n",
  urls: "/\n/admin/users\n/shoes?sort=price\n/assets/app.js",
  served: "",
};

/** The newest first. None when the browser forbids storage. */
export function storedDrafts(): Draft[] {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(PREFIX))
      .map((key): Draft => JSON.parse(localStorage[key]))
      .sort((a, b) => b.savedAt - a.savedAt);
  } catch {
    return [];
  }
}

/**
 * Stores the draft under a new key in place of its old one. If another tab holds the same draft and saves it too,
 * there are then two. Gives nothing when the browser has no room, or forbids it.
 */
export function saveDraft(draft: Draft): Draft | undefined {
  const saved = {
    ...draft,
    key: PREFIX + Math.random().toString(36).slice(2),
    savedAt: performance.timeOrigin + performance.now(),
  };
  try {
    localStorage.setItem(saved.key, JSON.stringify(saved));
  } catch {
    return undefined;
  }
  localStorage.removeItem(draft.key);
  for (const { key } of storedDrafts().slice(MOST_KEPT)) localStorage.removeItem(key);
  return saved;
}
