/** The language of this process. Only front ends use it: the library is told a language with each call. */
import { en } from "./en/index.ts";
import type { Language } from "./languages.ts";
import {
  type Arguments,
  type Catalogue,
  type Code,
  msg,
  type Rendered,
  render,
  renderAll,
  type Text,
  type Wordings,
} from "./message.ts";

const LOADERS: Readonly<Record<Language, () => Promise<Catalogue>>> = {
  en: async () => en,
  "zh-CN": async () => (await import("./zh-CN/index.ts")).zhCN,
};

let current: { readonly language: Language; readonly catalogue: Catalogue } = { language: "en", catalogue: en };

/** `own` are a front end's wordings, which take the place of the catalogue's. */
export async function useLanguage(language: Language, own?: Wordings): Promise<void> {
  const catalogue = await LOADERS[language]();
  current = { language, catalogue: own ? { ...catalogue, ...own } : catalogue };
}

export const currentLanguage = (): Language => current.language;

export const say = (text: Text): string => render(text, current.catalogue);

export const sayAll = <Value>(value: Value): Rendered<Value> => renderAll(value, current.catalogue);

/** Short for `say(msg(code, ...args))`. */
export function t<C extends Code>(code: C, ...args: Arguments<C>): string {
  return say(msg(code, ...args));
}
