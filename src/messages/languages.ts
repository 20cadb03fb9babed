/** Each language's name for itself. Its messages are in the folder of its tag. */
export const LANGUAGES = { en: "English", "zh-CN": "简体中文" };

export type Language = keyof typeof LANGUAGES;

export const LANGUAGE_TAGS = Object.keys(LANGUAGES) as Language[];

const primaryTag = (locale: string): string | undefined => /^[a-z]+/.exec(locale.toLowerCase())?.[0];

/** The language for a locale such as `zh`, `zh-Hans` or `zh_CN.UTF-8`, if there is one. */
export function languageOf(locale: string): Language | undefined {
  return LANGUAGE_TAGS.find((tag) => primaryTag(tag) === primaryTag(locale));
}
