// Holds random sequences of edits and fixes to brute force: every short path, for every name, in every major dialect.
import fc from "fast-check";
import { expect, test } from "vitest";
import { edit } from "../../src/frontends/library/edit.ts";
import { fix } from "../../src/frontends/library/lint.ts";
import { parse } from "../../src/parser/entries/root.ts";
import { allPaths, holds } from "../support/arbitraries.js";
import { MAJOR_DIALECT_NAMES, robots } from "../support/files.js";

const PATHS = [...new Set(allPaths(4))];
/** AhrefsBot stands for the purpose `seo`. */
const NAMED = ["Bingbot", "Yandex", "AhrefsBot", "OtherBot"];
const NAMES = [...NAMED, "Nobody"];

const rule = fc.oneof(
  fc.constantFrom("D: /", "D: /", "A: /", "D:", "A: /$", "Crawl-delay: 2"),
  fc.constantFrom(
    "D: /a",
    "D: /a/",
    "D: /a/b",
    "D: /b/",
    "D: /*b$",
    "D: /*/a",
    "A: /a/",
    "A: /a/a",
    "A: /*ab",
    "A: /b",
  ),
);
const group = fc
  .tuple(
    fc.uniqueArray(fc.constantFrom("*", ...NAMED), { minLength: 1, maxLength: 3 }),
    fc.array(rule, { minLength: 1, maxLength: 3 }),
  )
  .map(([names, rules]) => [...names.map((name) => `UA: ${name}`), ...rules]);
const files = fc
  .array(group, { minLength: 1, maxLength: 3 })
  .map((groups) => robots(...groups.flatMap((lines, at) => (at === 0 ? lines : ["", ...lines]))));

const target = fc.constantFrom(...NAMED, "seo", "*");
const path = fc.constantFrom("/a/", "/b/", "/a/b/", "/a/a/", "/ab/");
const agents = fc.option(fc.tuple(fc.constantFrom(...NAMED)), { nil: undefined, freq: 2 });
const pathStep = fc.oneof(
  fc.record({ disallow: fc.tuple(path), agents }),
  fc.record({ allow: fc.tuple(path), agents }),
);
const step = fc.oneof(
  fc.record({ block: fc.tuple(target) }),
  fc.record({ unblock: fc.tuple(target) }),
  pathStep,
  fc.record({ fix: fc.record({ unsafe: fc.boolean(), portable: fc.boolean() }) }),
);

/** Gives nothing for a refused edit. */
function applied(file, { fix: options, ...intent }) {
  try {
    return options ? fix(file, options) : edit(file, intent);
  } catch (error) {
    expect(error.message).toMatch(/^cannot edit/);
  }
}

/** Each crawler and path that the first file blocks and the second allows. */
function openings(before, after) {
  return MAJOR_DIALECT_NAMES.flatMap((dialect) => {
    const files = [before, after].map((text) => parse(text, { dialect }));
    return NAMES.flatMap((name) => {
      const [was, is] = files.map((file) => file.forAgent(name));
      return PATHS.filter((url) => is.isAllowed(url) && !was.isAllowed(url)).map((url) => ({ dialect, name, url }));
    });
  });
}

const isMeant = (given, name) => given === "*" || name === (given === "seo" ? "AhrefsBot" : given);
const matches = (glob, url) => new RegExp(`^${glob.replaceAll("*", ".*")}`).test(url);

/** Whether a Disallow that the crawler obeys is about this URL, and is not the one that the Allow is an exception to. */
function isGuarded(file, { dialect, name, url }, allowed) {
  const alone = (line) => file.replace(/^(?:Dis)?allow:.*/gim, (other) => (other === line ? line : "Allow:"));
  return (file.match(/^Disallow: .+/gm) ?? []).some((line) => {
    const glob = line.replace("Disallow: ", "");
    return matches(glob, url) && !matches(glob, allowed) && !parse(alone(line), { dialect }).isAllowed(url, name);
  });
}

/** Whether a ban stands in the group that the owner sees below this name. */
const hasOwnBan = (file, name) =>
  new RegExp(`^User-agent: ${name}\n(?:(?:User-agent|#).*\n)*(?:(?!User-agent).*\n)*?Disallow: /\n`, "m").test(file);

function wasAsked(step, before, opening) {
  const { name, url } = opening;
  if (step.unblock) return isMeant(step.unblock[0], name);
  if (step.allow)
    return (
      (step.agents?.includes(name) ?? true) && matches(step.allow[0], url) && !isGuarded(before, opening, step.allow[0])
    );
  // An unsafe fix frees a crawler from the rules that it got only through merged groups.
  return Boolean(step.fix?.unsafe) && !(hasOwnBan(before, name) && url === "/z");
}

test("no step of a sequence opens a URL that it was not asked to open", () => {
  const counts = { tried: 0, made: 0 };
  holds(
    fc.property(files, fc.array(step, { minLength: 2, maxLength: 5 }), (start, steps) => {
      let file = start;
      for (const each of steps) {
        const next = applied(file, each);
        counts.tried++;
        if (next === undefined) continue;
        counts.made++;
        const unasked =
          next === file ? undefined : openings(file, next).find((opening) => !wasAsked(each, file, opening));
        expect(unasked, `${JSON.stringify(each)} on\n${file}gave\n${next}`).toBeUndefined();
        file = next;
      }
    }),
    100,
  );
  expect(counts.made / counts.tried).toBeGreaterThan(0.9);
});

const delaysIn = (file) =>
  MAJOR_DIALECT_NAMES.map((dialect) => NAMES.map((name) => parse(file, { dialect }).crawlDelay(name)));

test("blocking and unblocking, in any order, gives the access and the settings that there were", () => {
  const counts = { tried: 0, same: 0 };
  const targets = fc.uniqueArray(fc.constantFrom("Bingbot", "Yandex", "OtherBot", "seo", "*"), {
    minLength: 1,
    maxLength: 3,
  });
  holds(
    fc.property(files, targets, fc.boolean(), (start, asked, isReversed) => {
      let file = start;
      const blocked = asked.filter((name) => {
        const next = applied(file, { block: [name] }) ?? file;
        const isChanged = next !== file;
        file = next;
        return isChanged;
      });
      counts.tried++;
      for (const name of isReversed ? blocked.toReversed() : blocked) {
        // Out of order, groups that merge can make an undo impossible to prove.
        file = isReversed ? edit(file, { unblock: [name] }) : applied(file, { unblock: [name] });
        if (file === undefined) return;
      }
      expect([...openings(start, file), ...openings(file, start)].slice(0, 1), file).toEqual([]);
      expect(delaysIn(file), file).toEqual(delaysIn(start));
      counts.same += Number(file === start);
    }),
    100,
  );
  expect(counts.same / counts.tried).toBeGreaterThan(0.9);
});

test("what is edited while a crawler is blocked gives it the same access as if it had never been blocked", () => {
  const forOthers = (blocked) => (each) => !each.agents || !isMeant(blocked, each.agents[0]) || blocked === "*";
  const safeFix = fc.constant({ fix: {} });
  holds(
    fc.property(
      files,
      target,
      fc.array(fc.oneof(pathStep, pathStep, safeFix), { maxLength: 3 }),
      (start, name, steps) => {
        let file = applied(start, { block: [name] }) ?? start;
        if (file === start) return;
        let neverBlocked = start;
        const isMarked = file.includes("# Off while blocked");
        for (const each of steps.filter(forOthers(name))) {
          const [next, other] = [applied(file, each), applied(neverBlocked, each)];
          // An edit that reports nothing to do is not expected to last.
          if (next !== undefined && next !== file && other !== undefined) [file, neverBlocked] = [next, other];
        }
        const unblocked = edit(file, { unblock: [name] });
        expect(openings(neverBlocked, unblocked).slice(0, 1), `${neverBlocked}and\n${file}gave\n${unblocked}`).toEqual(
          [],
        );
        // A ban that paused no line cannot be told from the owner's. Where dialects disagree, the stricter reading may stay.
        const closed = isMarked ? openings(unblocked, neverBlocked).filter(({ dialect }) => dialect === "rfc9309") : [];
        expect(closed.slice(0, 1), `${neverBlocked}and\n${file}gave\n${unblocked}`).toEqual([]);
      },
    ),
    100,
  );
});
