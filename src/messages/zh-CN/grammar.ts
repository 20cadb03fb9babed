import { formatsFor } from "../formats.ts";

const HAN = /\p{Script=Han}/u;

const WESTERN = /[!-~\p{Script=Latin}\p{Script=Cyrillic}]/u;
const COLOUR = /\x1B\[\d+m/g;

/** A template that puts a space between Chinese and Western text where a value meets its neighbour. */
export function spaced(literals: readonly string[], ...values: readonly (string | number)[]): string {
  return literals.flatMap((literal, at) => [literal, String(values[at] ?? "")]).reduce(joinSpaced);
}

function joinSpaced(before: string, after: string): string {
  // A space would change a path or a name that is quoted.
  const isInQuotes = before.lastIndexOf("“") > before.lastIndexOf("”") || before.split("`").length % 2 === 0;
  const [last, first] = [before.replace(COLOUR, "").slice(-1), after.replace(COLOUR, "").charAt(0)];
  const needsSpace = (HAN.test(last) && WESTERN.test(first)) || (WESTERN.test(last) && HAN.test(first));
  return needsSpace && !isInQuotes ? `${before} ${after}` : before + after;
}

export const { numeral, and } = formatsFor("zh-CN", "和", joinSpaced);
