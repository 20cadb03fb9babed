/** One line of an access log. */
export interface LoggedRequest {
  readonly address: string;
  /** Seconds since 1970. */
  readonly time: number;
  /** Empty when the log does not say. */
  readonly host: string;
  /** The path and query. */
  readonly target: string;
  /** NaN when the log does not say. */
  readonly status: number;
  readonly bytes: number;
  /** Undefined when the log's format has no such field. */
  readonly userAgent: string | undefined;
}

/** Takes a line's octets, and gives nothing for one that it cannot read. */
export type LineParser = (line: string) => LoggedRequest | undefined;
