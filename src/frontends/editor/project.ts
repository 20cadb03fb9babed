/** What `robotsmith web` tells its page. */

import type { Language } from "../../messages/index.ts";
import type { LintOptions } from "../../write/lint/index.ts";

/** A sentence in every language, since the page may speak another than the command. */
export type Translations = Readonly<Record<Language, string>>;

export type ServedSource =
  | { readonly kind: "disk"; readonly name: string; readonly path: string; readonly digest: string }
  | { readonly kind: "site"; readonly origin: string; readonly time: number; readonly isMissing: boolean }
  | { readonly kind: "file"; readonly name: string };

export interface ServedProject {
  /** The file's absolute path, or the site's origin. */
  readonly id: string;
  readonly source: ServedSource | undefined;
  /** The source's bytes. Undefined when there is no such file yet. */
  readonly octets: string | undefined;
  /** Changes whenever the source or its bytes do. */
  readonly version: string;
  readonly lint: LintOptions;
  /** Why the configuration is not followed, and why the source cannot be read now. */
  readonly configFault: Translations | undefined;
  readonly sourceFault: Translations | undefined;
}

export const TOKEN_HEADER = "x-robotsmith-token";
