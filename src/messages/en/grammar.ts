import { formatsFor } from "../formats.ts";

export const { numeral, and } = formatsFor("en-GB", " and ");

const PLURALS = new Intl.PluralRules("en");

export const plural = (count: number, one: string, other: string): string =>
  PLURALS.select(count) === "one" ? one : other;

/** "1 rule", "2 rules". */
export function counted(count: number, one: string, other = `${one}s`): string {
  return `${numeral(count)} ${plural(count, one, other)}`;
}

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
