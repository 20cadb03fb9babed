export interface Formats {
  /** "1,200". */
  numeral(count: number): string;
  /** "A, B and C". */
  and(items: readonly string[]): string;
}

/**
 * Lists and numbers as a locale writes them. Loading its data takes a tenth of a short command's time, so that is put
 * off until a number needs a separator or a list needs a comma. Until then, `conjunction` joins two items.
 */
export function formatsFor(
  locale: string,
  conjunction: string,
  join = (a: string, b: string): string => a + b,
): Formats {
  let numbers: Intl.NumberFormat | undefined;
  let lists: Intl.ListFormat | undefined;
  return {
    numeral(count) {
      if (Number.isInteger(count) && count < 1000) return String(count);
      numbers ??= new Intl.NumberFormat(locale);
      return numbers.format(count);
    },
    and(items) {
      if (items.length < 3) return items.flatMap((item, at) => (at > 0 ? [conjunction, item] : item)).reduce(join, "");
      lists ??= new Intl.ListFormat(locale);
      return lists
        .formatToParts(items)
        .map(({ value }) => value)
        .reduce(join);
    },
  };
}
