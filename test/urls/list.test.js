import { describe, expect, test } from "vitest";
import { readUrlList } from "../../src/model/urls/list.ts";
import { bytesOf, utf16 } from "../support/files.js";

/** The URLs, with anything else as its code in brackets. */
async function read(content, hints, chunkSize = 1 << 16) {
  const bytes = Buffer.from(content);
  async function* chunks() {
    for (let at = 0; at < bytes.length; at += chunkSize) yield bytes.subarray(at, at + chunkSize);
  }
  const found = [];
  for await (const entries of readUrlList(chunks(), hints)) found.push(...entries);
  return found.map(({ kind, url, fault }) => url ?? `[${fault?.code ?? fault ?? kind}]`);
}

const [A, B] = ["https://example.com/a,1", "https://example.com/b"];
const CSV = { isNamedAsTable: true };

test.each([
  ["a list", `${A}\n${B}`],
  ["a list saved on Windows", `\uFEFF${A} \r\n\r\n# more\r\n${B}\r\n`],
  ["one column with a header", `URL\r"${A}"\r${B}\r`],
  ["a table", `Status,Address\n200,"${A}"\n,\n404,${B}\n`],
  ["a table with semicolons", `sep=;\n\nReferrer;URL\n/x;${A}\n/y;${B}\n`],
  ["a table with unknown headings", `Klicks\tSeite\n3\t${A}\n1\t${B}\n`],
  ["Excel's Unicode text", utf16(`URL\tTitle\r\n${A}\t商\r\n${B}\t店\r\n`)],
  ["big-endian UTF-16", Buffer.from(utf16(`${A}\n${B}`)).swap16()],
  ["a table with no header", `"${A}",200\n${B},404\n`],
  ["a legacy encoding in other columns", bytesOf(`URL,\xB1\xEA\xCC\xE2\n"${A}",\xC9\xCC\n${B},\xB5\xEA\n`)],
  ["angle brackets", `<${A}>\n<${B}>`],
  ["remarks", `${A}  # note\n${B}\t# another`],
  ["addresses without a scheme", "example.com/a,1\n//example.com/b"],
  ["a sitemap", `<?xml version="1.0"?><urlset><url><loc>${A}</loc></url><url><loc> ${B} </loc></url></urlset>`],
])("reads %s", async (_, content) => {
  expect([await read(content), await read(content, CSV), await read(content, {}, 3)]).toEqual(Array(3).fill([A, B]));
});

describe("never answers for another URL", () => {
  test.each([
    ["/s?f=a,b&sort=1\n/t?f=c,d&sort=2\n", CSV, ["/s?f=a,b&sort=1", "/t?f=c,d&sort=2"]],
    ["/s?f=a,b&sort=1\n", CSV, ["/s?f=a,b&sort=1"]],
    ["URL\n/s?f=a,b\n/t?f=c,d\n", CSV, ["/s?f=a,b", "/t?f=c,d"]],
    ["/s?f=a,b\n/t?f=c,d\n", CSV, ["[table-or-list]"]],
    ["/map/@1,2\n/map/@3,4\n", CSV, ["[table-or-list]"]],
    ["/a,12\n/b,7\n", CSV, ["/a", "/b"]],
    ["/a.pdf,,\n/b,,\n", {}, ["/a.pdf", "/b"]],
    ["/a,200\n/b,404\n", {}, ["[table-or-list]"]],
    ["/a,200\n/b,404,x\n", {}, ["[table-or-list]"]],
    ["/a,200\n/b,404\n", { column: "1" }, ["/a", "/b"]],
    ["/a,200\n/b c\n", { column: "line" }, ["/a,200", "/b c"]],
    ["/a.pdf 200\n/b\n", {}, ["[trailing-text]", "/b"]],
    ["/a.pdf 200\n/b 404\n", { column: "1" }, ["/a.pdf", "/b"]],
    ["/a.pdf,200\n/b\n", {}, ["[trailing-text]", "/b"]],
    ['"/old site/"\n/old site/\n', {}, ["/old site/", "[trailing-text]"]],
    ["Admin page https://a.example/admin/\n/b\n", {}, ["[not-a-url]", "/b"]],
    ["#,URL\n#1,/a\n# note\n2,/b\n", CSV, ["/a", "/b"]],
    ["/a.pdf\u200B\n/a.pdf。\n/a.pdf（已收录）\n", {}, ["[invisible-character]", "[trailing-text]", "[trailing-text]"]],
    ["https://a.example/ahttps://a.example/b\n", {}, ["[several-urls]"]],
    ["https://a.example/2020/https://b.example/\n", {}, ["https://a.example/2020/https://b.example/"]],
    ["Host,Path,Query\na.example,/s,?q=1\n", CSV, ["/s?q=1"]],
    ["域名,受访页面\na.example,https://a.example/b\n", CSV, ["https://a.example/b"]],
    ['- /a\n2. /b\n[c](/c)\n<https://a.example/d>\n"/e",\n', {}, ["/a", "/b", "/c", "https://a.example/d", "/e"]],
    ["/a.pdf)\n/a.pdf<br>\n/a_(b)\n", {}, ["[trailing-text]", "[trailing-text]", "/a_(b)"]],
    ['URL\tTitle\n/a\t"Best\n/b\tAdmin\n/c\tThe "new" one\n/d\tx\n', {}, ["[stray-quote]", "/d"]],
    ["| URL | Clicks |\n|---|--:|\n| /a | 1 |\n", {}, ["/a"]],
    ["https://me:secret@a.example/a\n", {}, ["https://a.example/a"]],
    ["/a,/b,/c\n", {}, ["[several-urls]"]],
    ["/a, /b, /c\n", CSV, ["/a", "/b", "/c"]],
    ["/a\t/b\t/c\n", {}, ["/a", "/b", "/c"]],
    ["/a /b /c\n", {}, ["/a", "/b", "/c"]],
    ["/a，/b、/c\n", {}, ["/a", "/b", "/c"]],
    ["/a\t301\t/b\n", {}, ["[several-columns]"]],
    ["From,Code,To\n/a,301,/b\n", {}, ["[chosen-column]", "/a"]],
    ["URL,Clicks\n/s?f=a,b,12\n/t,3\n", CSV, ["[extra-cells]", "/t"]],
    ['URL,Title\n/a,"one\n/b,two\n', CSV, ["[open-quote]"]],
    [
      "login.php\nindex.php/admin\nlocalhost:3000/a\n例子.中国/产品",
      {},
      ["[not-a-url]", "[not-a-url]", "http://localhost:3000/a", "https://例子.中国/产品"],
    ],
    ["<sitemapindex><sitemap><loc>https://a.example/1.xml</loc></sitemap></sitemapindex>", {}, ["[sitemap-index]"]],
  ])("%j %j", async (content, hints, expected) => expect(await read(content, hints)).toEqual(expected));
});

test.each([
  ["admin\n/a\n", ["[not-a-url]", "/a"]],
  ["后台\n/a\n", ["[not-a-url]", "/a"]],
  ["admin\t200\n/a\t404\n", ["[not-a-url]", "/a"]],
  ["/admin/x\n/cart\nURL\tClicks\n/blog/a\t1\n", ["/admin/x", "/cart", "/blog/a"]],
  ["3\t/a\nURL\tClicks\n/b\t1\n", ["/a", "/b"]],
  ["cart\nURL,Clicks\n/b,1\n", ["[not-a-url]", "/b"]],
  ["Site;https://example.com/\n\nURL;Clicks\n/a;1\n", ["[title]", "/a"]],
  ["URL,Clicks\n/a,1\n,/b\n#N/A,/c\n,7\n", ["/a", "[other-column]", "[other-column]", "[title]"]],
  ["/a\n/b\t12\n3\t/c\n", ["/a", "/b", "/c"]],
  ["URL\nAdmin panel\n/a\n", ["[not-a-url]", "/a"]],
  ["Export of March\n\nURL\n/a\n", ["[title]", "/a"]],
])("no row of %j vanishes", async (content, expected) => expect(await read(content)).toEqual(expected));

test("a quoted cell can span lines and batches", async () => {
  const rows = Array.from({ length: 9000 }, (_, at) => `/${at},"one\r\ntwo, three"\r\n`);
  expect(await read(`URL,Title\r\n${rows.join("")}`, CSV, 999)).toEqual(rows.map((_, at) => `/${at}`));
});

test.each([
  ["an endless line", "/".padEnd(2 << 20, "a"), "[too-long]"],
  ["zero bytes", "\0".repeat(99), "[not-text]"],
  ["a workbook", "PK\x03\x04", "[spreadsheet]"],
  ["UTF-16 without its mark", Buffer.from(B, "utf16le"), "[utf-16]"],
])("stops at %s", async (_, content, code) => expect(await read(content)).toEqual([code]));
