import { type Language, onPage, type Wordings } from "../src/messages/index.ts";

/** The messages that read differently on the page, which has controls where the command line has options. */
export async function pageWordings(language: Language): Promise<Wordings> {
  return language === "en" ? onPage : (await import(`../src/messages/${language}/on-page.ts`)).onPage;
}
