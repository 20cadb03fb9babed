import { formatsFor } from "../formats.ts";

const HAN = /\p{Script=Han}/u;
/** Letters, digits and signs that are not Chinese. An escape starts a terminal's colour, and may stand for either. */
const WESTERN = /[!-~\x1B\p{Script=Latin}\p{Script=Cyrillic}]/u;

/** A template that puts a space between Chinese and Western text where a value meets its neighbour. */
export function spaced(literals: readonly string[], ...values: readonly (string | number)[]): string {
  return literals.flatMap((literal, at) => [literal, String(values[at] ?? "")]).reduce(joinSpaced);
}

function joinSpaced(before: string, after: string): string {
  const [last, first] = [before.slice(-1), after.charAt(0)];
  const needsSpace = (HAN.test(last) && WESTERN.test(first)) || (WESTERN.test(last) && HAN.test(first));
  return needsSpace ? `${before} ${after}` : before + after;
}

export const { numeral, and } = formatsFor("zh-CN", "和", joinSpaced);
