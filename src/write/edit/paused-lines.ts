/**
 * Blocking a crawler deletes none of its lines. They are paused, which means commented out with a mark, and unblocking
 * the crawler brings them back.
 *
 *     # Off while blocked: User-agent: GPTBot
 *     # Off while blocked: Disallow: /paywall/
 */

import type { RobotsFile } from "../../model/analysis/index.ts";
import {
  type Block,
  type Edit,
  insertAfter,
  insertBefore,
  intendedDirective,
  type Line,
  managedBlockAt,
  nameOf,
  parseDocument,
  removeWhole,
  replace,
  textOf,
} from "../../model/syntax/index.ts";
import { groupBy, rfc9309 } from "../../parser/index.ts";
import { includesName, isOnlyFor, settingsOnlyFor } from "./names.ts";
import { isBanLine } from "./rule-lines.ts";
import { Writer } from "./writer.ts";

/** The words at the start of a paused line's comment. */
type Mark = typeof PAUSED | typeof SET_ASIDE;

const PAUSED = "Off while blocked";
/** Marks the bans while the paused lines are being edited. It never reaches a file. */
const SET_ASIDE = "Set aside by robotsmith";

interface MarkedLine {
  readonly line: Line;
  /** The line as it was written. */
  readonly text: string;
  /** For a name that had to leave the middle of a list, its place in that list, from 1. */
  readonly place: number | undefined;
}

function linesMarked({ document, managed }: Writer, mark: Mark): MarkedLine[] {
  const pattern = new RegExp(String.raw`^# ${mark}(?: \(name (\d+) of this group\))?: (.*)`, "s");
  return document.lines.flatMap((line) => {
    const [, place, text] = (line.kind === "comment" && pattern.exec(textOf(document, line).trimStart())) || [];
    if (text === undefined || managedBlockAt(managed, line)) return [];
    return { line, text, place: place === undefined ? undefined : Number(place) };
  });
}

export const hasPausedLines = ({ octets }: RobotsFile): boolean => octets.includes(PAUSED);

export const firstPausedLine = (writer: Writer): Line | undefined => linesMarked(writer, PAUSED)[0]?.line;

/** The lower-case names that have paused lines. */
export function pausedNames(writer: Writer): string[] {
  const lines = linesMarked(writer, PAUSED).flatMap(({ text }) => parseDocument(text).lines);
  return [...new Set(lines.filter(({ kind }) => kind === "user-agent").map(nameOf))];
}

/** Comments out these crawlers' lines, except in blocks that another tool manages. */
function commentOut(writer: Writer, names: readonly string[], mark: Mark): Writer {
  const { document } = writer;
  const inPlace = (line: Line): Edit => replace(line, `# ${mark}: ${textOf(document, line)}`);
  const blocks = new Set(names.flatMap((name) => writer.groupsNaming(name)));
  const edits = [...blocks].flatMap((block) => {
    if (writer.managerOf(block)) return [];
    if (isOnlyFor(names, block))
      return block.lines.filter((line) => intendedDirective(line)?.scope === "group").map(inPlace);
    const isTheirs = (line: Line): boolean => includesName(names, nameOf(line));
    const forNames = listsOfNames(block).flatMap((list) => {
      const first = list.findIndex((line) => !isTheirs(line));
      const last = list.findLastIndex((line) => !isTheirs(line));
      return list.flatMap((line, at) => {
        if (!isTheirs(line)) return [];
        if (at < first || at > last) return inPlace(line);
        // For Yandex a comment between two names would end the group, so it goes above them all.
        const comment = `# ${mark} (name ${at + 1} of this group): ${textOf(document, line)}`;
        return [insertBefore(document, list[0] as Line, [comment]), removeWhole(line)];
      });
    });
    return [...forNames, ...settingsOnlyFor(names, block).map(inPlace)];
  });
  return writer.after(edits);
}

/** The runs of User-agent lines that follow each other directly. */
const listsOfNames = ({ agents }: Block): Line[][] =>
  [...groupBy(agents.entries(), ([at, { number }]) => number - at).values()].map((list) =>
    list.map(([, line]) => line),
  );

function restore(writer: Writer, mark: Mark): Writer {
  const marked = linesMarked(writer, mark);
  const moved = marked.filter(({ place }) => place !== undefined);
  const staying = new Map(marked.filter(({ place }) => place === undefined).map(({ line, text }) => [line, text]));
  const isName = (line: Line | undefined): boolean =>
    line !== undefined && parseDocument(staying.get(line) ?? line.content).lines[0]?.kind === "user-agent";

  const { document } = writer;
  const runs = [...groupBy(moved.entries(), ([at, { line }]) => line.number - at).values()];
  const returns = runs.flatMap((run) => {
    const comments = run.map(([, each]) => each);
    const below = document.lines.slice((comments.at(-1) as MarkedLine).line.number);
    const end = below.findIndex((line) => !isName(line));
    const list = end === -1 ? below : below.slice(0, end);
    return comments.flatMap(({ line, text, place = 1 }, at) => {
      const previous = list[Math.min(place - 1 - at, list.length) - 1];
      return previous ? [removeWhole(line), insertAfter(document, previous, [text])] : replace(line, text);
    });
  });
  return writer.after([...[...staying].map(([line, text]) => replace(line, text)), ...returns]);
}

/** The file as it would be if these crawlers had not been blocked: with the paused lines, and without their present groups. */
export const withoutBlocking = (writer: Writer, blocked: readonly string[]): Writer =>
  restore(commentOut(writer, blocked, SET_ASIDE), PAUSED);

/** The way back from `withoutBlocking`. Afterwards exactly these crawlers have paused lines. */
export const withBlocking = (unblocked: Writer, paused: readonly string[]): Writer =>
  restore(commentOut(unblocked, paused, PAUSED), SET_ASIDE);

/** Pauses the lines of these crawlers too. */
export function pause(writer: Writer, names: readonly string[]): Writer {
  const paused = pausedNames(writer);
  const others = paused.filter((name) => !includesName(names, name));
  return withBlocking(withoutBlocking(writer, others), [...paused, ...names]);
}

/** Brings back the paused lines of these crawlers. */
export function resume(writer: Writer, names: readonly string[]): Writer {
  const paused = pausedNames(writer);
  const others = paused.filter((name) => !includesName(names, name));
  return others.length === paused.length ? writer : withBlocking(withoutBlocking(writer, others), others);
}

/** The file as it will be when every crawler with paused lines is unblocked. */
export function onceUnblocked(file: RobotsFile): RobotsFile {
  if (!hasPausedLines(file)) return file;
  const writer = new Writer(file);
  return withoutBlocking(writer, pausedNames(writer)).file;
}

/** The names whose lines are still paused although no ban applies to them any more. */
export function strandedNames(writer: Writer): string[] {
  const reading = writer.file.reading(rfc9309);
  const isBanned = (name: string): boolean =>
    writer
      .groupsOf(reading.select(writer.directory.named(name) ?? { name }))
      .some(({ rules }) => rules.some(isBanLine));
  return pausedNames(writer).filter((name) => !isBanned(name));
}
