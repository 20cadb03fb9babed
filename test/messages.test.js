// Every message has one definition and a use. `tsc` holds the translations to the same codes, so only English is read.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { crawlerNotes } from "../src/messages/en/crawler-notes.ts";
import { onPage } from "../src/messages/en/on-page.ts";
import { page } from "../src/messages/en/page.ts";
import { questions } from "../src/messages/en/questions.ts";
import { crawlers } from "../src/model/crawlers/directory.ts";
import { RULES } from "../src/write/lint/rules/index.ts";
import { ROOT } from "./support/cli.js";
import { usedCodes } from "./support/used-codes.js";

/** The workbench has a catalogue and wordings of its own, and the other three files hold no messages. */
const NOT_SHARED = ["page.ts", "on-page.ts", "grammar.ts", "index.ts", "rule-reference.ts"];

const FOLDER = join(ROOT, "src/messages/en");
const modules = await Promise.all(
  readdirSync(FOLDER)
    .filter((name) => !NOT_SHARED.includes(name))
    .map((name) => import(join(FOLDER, name))),
);

const codesIn = (catalogues) => catalogues.flatMap((catalogue) => Object.keys(catalogue));
const MESSAGE_CODES = codesIn([...modules.flatMap(Object.values), ...RULES.map(({ messages }) => messages)]);
const PAGE_CODES = codesIn([page, questions]);

test("no code is defined twice", () => {
  const repeatsIn = (codes) => codes.filter((code, at) => codes.indexOf(code) < at);
  expect([...repeatsIn(MESSAGE_CODES), ...repeatsIn(PAGE_CODES)]).toEqual([]);
});

test("every message is used", () => {
  const uses = usedCodes();
  const html = readFileSync(join(ROOT, "web/index.html"), "utf8");
  const asMessages = uses.filter(({ callee }) => callee !== "word").map(({ code }) => code);
  const byPage = [
    ...uses.filter(({ callee }) => callee === "word").map(({ code }) => code),
    ...[...html.matchAll(/data-(?:text|label)="([^"]+)"/g)].map(([, code]) => code),
  ];
  // The questions of `init` are in both catalogues, so a use in either one counts.
  const isUnusedIn = (used) => (code) => !(code in questions ? [...asMessages, ...byPage] : used).includes(code);
  const unused = [...MESSAGE_CODES.filter(isUnusedIn(asMessages)), ...PAGE_CODES.filter(isUnusedIn(byPage))];
  expect(unused.join("\n")).toBe("");
});

test("every note is about a known crawler", () => {
  const possible = crawlers.map(({ name }) => `note.${name}`);
  expect(Object.keys(crawlerNotes).filter((code) => !possible.includes(code))).toEqual([]);
});

test("the workbench rewords only messages that exist, and names no option in them", () => {
  expect(Object.keys(onPage).filter((code) => !MESSAGE_CODES.includes(code))).toEqual([]);
  expect(Object.values({ ...onPage, ...page }).filter((wording) => / --\w|__usage/.test(String(wording)))).toEqual([]);
});
