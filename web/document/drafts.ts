/** Drafts in the browser's storage. There is no limit on their number, and only the user removes one. */
import { isEdited, type RobotsDocument } from "./document.ts";
import { FIRST_PREFIX, type FirstDraft, fromFirstFormat } from "./first-format.ts";

/** Where a draft was written. Drafts of earlier releases do not say. */
export interface Author {
  /** Only this tab may write to the draft again. */
  readonly tab?: string | undefined;
  /** The file or site that `robotsmith web` was started on. */
  readonly project?: string | undefined;
}

export interface Draft extends Author {
  readonly key: string;
  readonly savedAt: number;
  readonly document: RobotsDocument;
}

/** Gives the storage, or throws where the browser forbids it. */
export type StorageSource = () => Storage;

const PREFIX = "robotsmith-draft-2:";

/** `crypto.randomUUID` is missing on a page that is served over plain HTTP. */
export const randomId = (): string => Math.random().toString(36).slice(2);

export class Drafts {
  readonly #storage: StorageSource;

  constructor(storage: StorageSource) {
    this.#storage = storage;
  }

  /** The newest first. The first format also stored copies of the example and of one file, which are listed once or not at all. */
  all(): Draft[] {
    const drafts = this.#keys()
      .flatMap((key) => this.get(key) ?? [])
      .sort((a, b) => b.savedAt - a.savedAt);
    const isSpare = ({ key, document }: Draft, at: number): boolean =>
      key.startsWith(FIRST_PREFIX) &&
      !isEdited(document) &&
      (document.source.kind === "example" ||
        drafts.slice(0, at).some((other) => other.document.octets === document.octets));
    return drafts.filter((draft, at) => !isSpare(draft, at));
  }

  /** Nothing for one that is gone or damaged. */
  get(key: string): Draft | undefined {
    try {
      const stored = JSON.parse(this.#storage().getItem(key) ?? "");
      const document = key.startsWith(FIRST_PREFIX)
        ? fromFirstFormat(stored)
        : { octets: stored.document.original, ...stored.document };
      const isWhole =
        typeof document.octets === "string" && typeof document.original === "string" && document.source.kind;
      return isWhole
        ? { key, savedAt: stored.savedAt ?? 0, tab: stored.tab, project: stored.project, document }
        : undefined;
    } catch {
      return undefined;
    }
  }

  /**
   * Stores the document in place of `old`. If that has changed since it was read, it stays, and there are two.
   * Gives nothing when the browser has no room, or forbids storage.
   */
  save(document: RobotsDocument, author: Author, old?: Draft): Draft | undefined {
    const key = old && this.isUnchanged(old) ? old.key : PREFIX + randomId();
    const savedAt = Math.max(performance.timeOrigin + performance.now(), (old?.savedAt ?? 0) + 1);
    const octets = document.octets === document.original ? undefined : document.octets;
    try {
      this.#storage().setItem(key, JSON.stringify({ savedAt, ...author, document: { ...document, octets } }));
    } catch {
      return undefined;
    }
    return { key, savedAt, ...author, document };
  }

  /** Leaves one that another tab has changed since. */
  remove(draft: Draft): void {
    if (this.isUnchanged(draft)) this.#storage().removeItem(draft.key);
  }

  /** The URLs to test, which the first format kept in each draft. */
  earlierUrls(): string | undefined {
    const [newest] = this.#keys()
      .flatMap((key) => (key.startsWith(FIRST_PREFIX) && this.get(key)) || [])
      .sort((a, b) => b.savedAt - a.savedAt);
    return newest && (JSON.parse(this.#storage().getItem(newest.key) as string) as FirstDraft).urls;
  }

  isUnchanged({ key, savedAt }: Draft): boolean {
    return this.get(key)?.savedAt === savedAt;
  }

  #keys(): string[] {
    try {
      const storage = this.#storage();
      const keys = Array.from({ length: storage.length }, (_, at) => storage.key(at) ?? "");
      return keys.filter((key) => key.startsWith(PREFIX) || key.startsWith(FIRST_PREFIX));
    } catch {
      return [];
    }
  }
}
