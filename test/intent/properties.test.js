// Holds random edits to brute force: every short path, for every name, in every major dialect.
import fc from "fast-check";
import { expect, test } from "vitest";
import { edit } from "../../src/frontends/library/edit.ts";
import { parse } from "../../src/parser/entries/root.ts";
import { allPaths, holds, textOf, untidyFile } from "../support/arbitraries.js";
import { MAJOR_DIALECT_NAMES } from "../support/files.js";

const PATHS = allPaths(4);
const NAMES = ["Googlebot", "Bingbot", "Yandex", "OtherBot", "Nobody"];
const name = fc.constantFrom(...NAMES.slice(0, 4));
/** Each ends in a sign, so that none is taken for a section. */
const pattern = fc
  .tuple(textOf(["a", "b", "a/", "*b"], 2), fc.constantFrom("a/", "a$", "b*"))
  .map((parts) => `/${parts.join("")}`);
const matches = (glob, path) => new RegExp(`^${glob.replaceAll("*", ".*")}`).test(path);

/** Runs the edit, and passes each verdict before and after to `check`. Most edits must succeed. */
function editsHold(intents, check, leastShare) {
  const counts = { tried: 0, made: 0 };
  holds(
    fc.property(untidyFile, intents, (file, intent) => {
      counts.tried++;
      let edited;
      try {
        edited = edit(file, intent);
      } catch (error) {
        expect(error.message).toMatch(/^cannot edit/);
        return;
      }
      counts.made++;
      for (const dialect of MAJOR_DIALECT_NAMES) {
        for (const agent of NAMES) {
          const [was, is] = [file, edited].map((text) => parse(text, { dialect }).forAgent(agent));
          const wrong = PATHS.find((path) => !check(intent, agent, path, was.isAllowed(path), is.isAllowed(path)));
          expect(wrong, `${dialect} ${agent} in\n${edited}`).toBeUndefined();
        }
      }
      for (const comment of file.match(/#[^\r\n]*/g) ?? []) expect(edited).toContain(comment);
      expect(edit(edited, intent)).toBe(edited);
    }),
    150,
  );
  expect(counts.made / counts.tried).toBeGreaterThan(leastShare);
}

const agents = fc.option(fc.tuple(name), { nil: undefined });
const isFor = (intent, agent) => intent.agents?.includes(agent) ?? true;

test("a disallowed path is blocked, and nothing else changes", () => {
  editsHold(
    fc.record({ disallow: fc.tuple(pattern), agents }),
    (intent, agent, path, was, is) => is === (was && !(isFor(intent, agent) && matches(intent.disallow[0], path))),
    0.85,
  );
});

test("an allowed path opens only what it matches", () => {
  editsHold(
    fc.record({ allow: fc.tuple(pattern), agents: fc.tuple(name) }),
    (intent, agent, path, was, is) => {
      const [glob] = intent.allow;
      if (!isFor(intent, agent) || !matches(glob, path)) return is === was;
      // With "z", which no rule has, in place of each wildcard, no more specific rule can apply.
      return is || (!was && path !== `${glob.replace(/\*$/, "").replaceAll("*", "z")}z`.replace("$z", ""));
    },
    0.85,
  );
});

test("a blocked crawler gets nothing, and no other is affected", () => {
  editsHold(
    fc.record({ block: fc.uniqueArray(name, { minLength: 1, maxLength: 2 }) }),
    (intent, agent, _, was, is) => is === (was && !intent.block.includes(agent)),
    0.85,
  );
});

test("an unblocked crawler loses nothing, and no other is affected", () => {
  editsHold(
    fc.record({ unblock: fc.tuple(name) }),
    (intent, agent, _, was, is) => (intent.unblock.includes(agent) ? is || !was : is === was),
    0.85,
  );
});

test("blocking a purpose changes nothing for the others", () => {
  editsHold(fc.constant({ block: ["ai-training"] }), (_intent, _agent, _path, was, is) => is === was, 0.95);
});
