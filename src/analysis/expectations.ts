import { cached } from "../core/collections.ts";
import type { DialectName } from "../core/dialects/index.ts";
import type { Input } from "../core/octets.ts";
import { type Explanation, parse, type Robots } from "../core/robots.ts";
import { crawlerNamed } from "../crawlers/directory.ts";
import { resolveAgents } from "../crawlers/resolve.ts";

/** What a file must say, whatever else it comes to say. */
export interface Expectation {
  /** Names, whole headers, purposes, or "*" for any crawler not named. */
  readonly agent: string | readonly string[];
  readonly dialect?: DialectName | undefined;
  readonly allowed?: readonly string[] | undefined;
  readonly disallowed?: readonly string[] | undefined;
}

export interface Outcome extends Explanation {
  readonly url: string;
  readonly agent: string;
  readonly dialect: DialectName;
  readonly expected: boolean;
}

export const hasFailed = ({ allowed, expected }: Outcome): boolean => allowed !== expected;

/** One outcome for each crawler and URL. */
export function outcomesOf(input: Input, expectations: readonly Expectation[]): Outcome[] {
  const parsed = new Map<DialectName, Robots>();
  return expectations.flatMap(({ agent: agents, dialect: asked, allowed = [], disallowed = [] }) => {
    return resolveAgents([agents].flat(), asked).flatMap(({ given, agent, dialect }) => {
      const robots = cached(parsed, dialect, () => parse(input, { dialect }));
      const outcome = (url: string, expected: boolean): Outcome => ({
        url,
        agent: crawlerNamed(given)?.name ?? given,
        dialect,
        expected,
        ...robots.explain(url, agent),
      });
      return [...allowed.map((url) => outcome(url, true)), ...disallowed.map((url) => outcome(url, false))];
    });
  });
}
