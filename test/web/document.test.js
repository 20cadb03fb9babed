import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { toOctets } from "../../src/parser/core/octets.ts";
import { lineBreaksIn, textOf, withTextChanges } from "../../web/document/bytes.ts";
import { baselineOf, documentOf, isEdited } from "../../web/document/document.ts";
import { Drafts } from "../../web/document/drafts.ts";
import { octetsIn, reaching, stateWith } from "../../web/document/exact-bytes.ts";
import { History } from "../../web/document/history.ts";
import { Session } from "../../web/document/session.ts";
import { fakeStorage } from "../support/storage.js";

describe("an edit to the text", () => {
  test.each([
    ["keeps mixed line breaks", "a\r\nb\nc\rd", [2, 3, "B"], "a\r\nB\nc\rd"],
    ["ends a new line as its neighbour", "a\nb\r\nc", [3, 3, "\nx"], "a\nb\r\nx\r\nc"],
    ["ends a new last line as the first", "a\r\nb", [3, 3, "\nx"], "a\r\nb\r\nx"],
    ["stays behind the byte order mark", "\xEF\xBB\xBFa", [0, 0, "#"], "\xEF\xBB\xBF#a"],
    [
      "keeps a stray byte in its own line",
      `${toOctets("图")}\xFF${toOctets("😀")}b`,
      [4, 5, "c"],
      `${toOctets("图")}\xFF${toOctets("😀")}c`,
    ],
    ["can delete a stray byte", "a\xE5\x95b", [1, 2, ""], "ab"],
  ])("%s", (_, octets, [from, to, insert], expected) => {
    expect(withTextChanges(octets, [{ from, to, insert }])).toBe(expected);
  });

  test("always leaves text and bytes in step, and Undo and Redo give the exact bytes", () => {
    const piecesOf = (...pieces) => fc.array(fc.constantFrom(...pieces), { maxLength: 12 }).map((all) => all.join(""));
    const file = piecesOf("a", "\r", "\n", "\r\n", "\xE5", "\x95\x86", "\xFF", "\xEF\xBB\xBF", toOctets("图"));
    const step = fc.oneof(
      file,
      fc.record({ from: fc.nat(12), length: fc.nat(3), insert: piecesOf("b", "\n", "商", "\uFEFF") }),
    );
    const property = fc.property(file, fc.array(step, { maxLength: 6 }), (start, steps) => {
      let state = stateWith(start, []);
      const history = new History();
      const show = (octets) => reaching(state.doc.toString(), octets);
      const update = (spec) => {
        state = state.update(spec).state;
        expect(state.doc.toString()).toBe(textOf(octetsIn(state)));
      };
      for (const each of steps) {
        const before = octetsIn(state);
        const [from, to] = [each.from, each.from + each.length].map((at) => Math.min(at, state.doc.length));
        update(typeof each === "string" ? show(each) : { changes: { from, to, insert: each.insert } });
        if (typeof each === "string") expect(octetsIn(state)).toBe(each);
        history.record(before, octetsIn(state), each.length === 0);
      }
      const end = octetsIn(state);
      while (history.canUndo) update(show(history.undo(octetsIn(state))));
      expect(octetsIn(state)).toBe(start);
      while (history.canRedo) update(show(history.redo(octetsIn(state))));
      expect(octetsIn(state)).toBe(end);
    });
    fc.assert(property, { seed: 17, numRuns: 2000 * Number(process.env.PROPERTY_SCALE ?? 1) });
  });

  test("the kinds of line break are named", () => {
    expect(["a", "a\r\nb\r\n", "a\nb\rc\r\n"].map(lineBreaksIn)).toEqual([[], ["CRLF"], ["LF", "CRLF", "CR"]]);
  });
});

const file = (octets, name = "robots.txt") => documentOf({ kind: "file", name }, octets);

describe("a document", () => {
  test.each([
    ["GBK that is valid UTF-8 too", "/\xCD\xBC\xC6\xAC", undefined, "/\xCD\xBC\xC6\xAC"],
    ["the same, reopened", "/\xCD\xBC\xC6\xAC", "gbk", toOctets("/图片")],
    ["UTF-16 with its mark", "\xFF\xFEa\0", undefined, "a"],
    ["UTF-16 that breaks off", "\xFF\xFEa", undefined, "\xFF\xFEa"],
  ])("of %s is unedited, and compares with the bytes that came", (_, original, encoding, octets) => {
    const document = documentOf({ kind: "link" }, original, encoding);
    expect([document.octets, isEdited(document), baselineOf(document).octets]).toEqual([octets, false, original]);
  });
});

describe("a session", () => {
  const EXAMPLE = documentOf({ kind: "example" }, "# example\n");
  const never = () => expect.unreachable("nothing was to be asked");

  function browser() {
    const storage = fakeStorage();
    const drafts = new Drafts(() => storage);
    const tab = (own = fakeStorage()) =>
      Object.assign(new Session(drafts, () => own, EXAMPLE), { reload: () => tab(own) });
    /** A tab with a file that has been edited. */
    const editing = (octets = "# edited\n") => {
      const session = tab();
      session.open(file("# file\n"), never);
      session.edit(octets);
      session.store();
      return session;
    };
    return {
      storage,
      drafts,
      tab,
      editing,
      stored: () =>
        drafts
          .all()
          .map(({ document }) => document.octets)
          .sort(),
    };
  }

  test("keeps every edit, however many files come after it, and no unedited copy", () => {
    const { editing, stored } = browser();
    const session = editing();
    const leavings = Array.from({ length: 30 }, (_, at) =>
      session.open(at % 3 ? documentOf({ kind: "form" }, `# ${at}\n`) : file(`# ${at}\n`), never),
    );
    expect(leavings[0]).toBe("kept");
    expect(stored()).toEqual(expect.arrayContaining(["# edited\n", "# 1\n", "# 2\n"]));
    expect(stored().filter((octets) => ["# 0\n", "# file\n"].includes(octets))).toEqual([]);
  });

  test("keeps the edits to a file from the form when the form is filled in again", () => {
    const { tab, stored } = browser();
    const session = tab();
    session.open(documentOf({ kind: "form" }, "# first\n"), never);
    session.edit("# first, edited\n");
    expect(session.open(documentOf({ kind: "form" }, "# second\n"), never)).toBe("kept");
    expect(stored()).toEqual(["# first, edited\n"]);
  });

  test("keeps one draft of a text that is pasted twice", () => {
    const { tab, stored } = browser();
    const session = tab();
    for (const _ of [1, 2, 3]) session.open(documentOf({ kind: "pasted" }, "# mine\n"), never) && session.store();
    expect(stored()).toEqual(["# mine\n"]);
  });

  test("keeps the edits that were deleted to make way for a paste", () => {
    const { editing, stored } = browser();
    const session = editing();
    session.edit("");
    session.store();
    session.open(documentOf({ kind: "pasted" }, "# other\n"), never);
    expect(stored()).toEqual(["# edited\n"]);
  });

  test("keeps the edits that were undone, until they are redone or given up", () => {
    const { editing, stored } = browser();
    const session = editing();
    session.edit("# edited twice\n");
    const storedAfter = (step) => [step(), session.store(), stored()].at(-1);
    expect(
      [() => session.undo(), () => session.undo(), () => session.redo(), () => session.redo()].map(storedAfter),
    ).toEqual([
      ["# edited\n", "# edited twice\n"],
      ["# edited twice\n"],
      ["# edited\n", "# edited twice\n"],
      ["# edited twice\n"],
    ]);
    session.undo();
    expect(storedAfter(() => session.edit("# other\n"))).toEqual(["# other\n"]);
  });

  test("drops a draft whose edits were typed away", () => {
    const { editing, stored } = browser();
    const session = editing();
    session.edit("# file\n");
    expect([session.store(), stored(), session.reload().document.octets]).toEqual([true, [], "# file\n"]);
  });

  test("starts afresh when the example is cleared", () => {
    const session = browser().tab();
    session.edit("U", "replacing");
    expect([session.document.source.kind, baselineOf(session.document).octets]).toEqual(["typed", ""]);
  });

  test("comes back after a reload with its baseline", () => {
    const session = browser().editing();
    session.compareWith({ source: { kind: "nothing" }, octets: "" });
    session.store();
    expect(session.reload().document).toEqual(session.document);
  });

  test("of an idle tab overwrites nothing, and two that edit keep both", () => {
    const { editing, tab, stored } = browser();
    const [first, second] = [editing(), tab()];
    first.edit("# first\n");
    for (const session of [first, second]) session.store();
    expect(stored()).toEqual(["# first\n"]);
    second.edit("# second\n");
    second.store();
    expect([stored(), first.reload().document.octets]).toEqual([["# first\n", "# second\n"], "# first\n"]);
  });

  test("stores its own edits again when another tab has deleted them, and an idle one does not", () => {
    const { editing, tab, drafts, stored } = browser();
    const [author, idle] = [editing(), tab()];
    drafts.remove(author.draft);
    idle.store();
    expect([stored(), idle.reload().document.octets]).toEqual([[], "# edited\n"]);
    author.store();
    expect(stored()).toEqual(["# edited\n"]);
  });

  test("that undoes its edits leaves another tab's later ones", () => {
    const { editing, tab, stored } = browser();
    const [first, second] = [editing(), tab()];
    second.edit("# second\n");
    second.store();
    first.undo();
    first.store();
    expect(stored()).toEqual(["# edited\n", "# second\n"]);
  });

  test("with full storage says so, keeps the last stored edit, and asks before it lets go", () => {
    const { editing, storage, stored } = browser();
    const session = editing();
    storage.isFull = true;
    session.edit("# more\n");
    expect([session.store(), session.open(file("# other\n"), () => false), session.document.octets]).toEqual([
      false,
      "refused",
      "# more\n",
    ]);
    expect([session.open(file("# other\n"), () => true), stored()]).toEqual(["dropped", ["# edited\n"]]);
  });

  test("works where storage is forbidden, and a damaged draft hides no other", () => {
    const forbidden = () => {
      throw new Error("forbidden");
    };
    const session = new Session(new Drafts(forbidden), forbidden, EXAMPLE);
    expect(session.store()).toBe(true);
    session.edit("# example\n# more\n");
    expect(session.store()).toBe(false);
    const { editing, storage, stored } = browser();
    editing();
    for (const junk of ["{", "null", '{"document":{}}']) storage.setItem(`robotsmith-draft-2:${junk}`, junk);
    expect(stored()).toEqual(["# edited\n"]);
  });
});
