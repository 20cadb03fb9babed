import type { Severity } from "../findings/finding.ts";

export interface ExampleUrl {
  readonly url: string;
  /** The page or sitemap that refers to it. */
  readonly from?: string;
}

export interface AuditFinding {
  readonly rule: string;
  readonly severity: Severity;
  /** The responsible line of the robots.txt, and its text. */
  readonly line: number | null;
  readonly text: string | null;
  readonly message: string;
  readonly help: string;
  readonly agents: readonly string[];
  /** How many URLs or lines it concerns. */
  readonly count: number;
  readonly examples: readonly ExampleUrl[];
}

/** A finding that no line is responsible for. */
export function siteFinding(
  rule: string,
  severity: Severity,
  message: string,
  help: string,
  urls: readonly string[] = [],
): AuditFinding {
  return {
    rule,
    severity,
    line: null,
    text: null,
    message,
    help,
    agents: [],
    count: Math.max(1, urls.length),
    examples: urls.slice(0, 5).map((url) => ({ url })),
  };
}
