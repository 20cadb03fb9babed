export type Severity = "error" | "warning" | "info";

/** Lines and columns count from 1. Columns count UTF-16 code units, and the end is exclusive. */
export interface Place {
  readonly line: number;
  readonly column: number;
  readonly endColumn: number;
}

/** A URL that shows the problem, and the verdict that these crawlers get for it as the file stands. */
export interface Example {
  /** "*" is any crawler that the file does not name. */
  readonly agents: readonly string[];
  readonly path: string;
  readonly allowed: boolean;
}

/** What the fix would do: take out `remove` from `line` on, and put `add` there. */
export interface Suggestion {
  readonly line: number;
  readonly remove: readonly string[];
  readonly add: readonly string[];
  /** Applied without `unsafe`. */
  readonly safe: boolean;
}

export interface Finding extends Place {
  readonly rule: string;
  readonly severity: Severity;
  readonly message: string;
  /** What the problem causes, in terms of crawlers and URLs. */
  readonly effect?: string;
  readonly example?: Example;
  readonly help: string;
  readonly suggestion?: Suggestion;
  /** Another line that is part of the problem. */
  readonly related?: Place & { readonly message: string };
  /** Further places with the same problem. */
  readonly repeats: readonly Place[];
}
