/** The page's own words. Findings and other results come from the worker, already in the same language. */

import { type Language, languageOf, page, questions } from "../src/messages/index.ts";

const STORAGE_KEY = "robotsmith-language";

function storedLanguage(): string {
  try {
    return localStorage.getItem(STORAGE_KEY) ?? "";
  } catch {
    return "";
  }
}

const preferred = [new URLSearchParams(location.search).get("lang") ?? "", storedLanguage(), ...navigator.languages];

export const language: Language = preferred.map(languageOf).find(Boolean) ?? "en";

/** Loads the page again, or returns false if its server is out of reach, since that would leave an error page. */
export async function switchLanguage(chosen: string): Promise<boolean> {
  const response = await fetch(location.pathname, { cache: "no-store" }).catch(() => undefined);
  if (!response?.ok) return false;
  try {
    localStorage.setItem(STORAGE_KEY, chosen);
  } catch {
    // The address holds the choice too.
  }
  location.search = `?lang=${chosen}`;
  return true;
}

const english = { ...page, ...questions };
type Words = typeof english;
export type WordCode = keyof Words;

const words: Words =
  language === "en"
    ? english
    : {
        ...(await import(`../src/messages/${language}/page.ts`)).page,
        ...(await import(`../src/messages/${language}/questions.ts`)).questions,
      };

export function word<Code extends WordCode>(
  code: Code,
  ...args: Words[Code] extends (...list: infer List) => string ? List : []
): string {
  const entry = words[code] as string | ((...list: unknown[]) => string);
  return typeof entry === "string" ? entry : entry(...args);
}

/** Fills in the elements of index.html that name their text or their label. */
export function translatePage(): void {
  document.documentElement.lang = language;
  for (const element of document.querySelectorAll<HTMLElement>("[data-text]"))
    element.textContent = words[element.dataset.text as WordCode] as string;
  for (const element of document.querySelectorAll<HTMLElement>("[data-label]"))
    element.ariaLabel = words[element.dataset.label as WordCode] as string;
}
