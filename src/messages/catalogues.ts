import { en } from "./en/index.ts";
import type { Language } from "./languages.ts";
import type { Catalogue } from "./message.ts";
import { zhCN } from "./zh-CN/index.ts";

/** All languages at once, for a library call that cannot wait for one to load. */
export const CATALOGUES: Readonly<Record<Language, Catalogue>> = { en, "zh-CN": zhCN };
