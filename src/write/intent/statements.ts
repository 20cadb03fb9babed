/** Adds the lines that say something other than who may fetch what: sitemaps, a licence and usage signals. */

import { MessageError, msg, sentences } from "../../messages/index.ts";
import type { Budget } from "../../model/analysis/index.ts";
import {
  type Block,
  type Edit,
  insertAfter,
  insertBefore,
  type Line,
  lastLineOf,
  lineAt,
  managedBlockAt,
  replace,
  rewriteLine,
  valueSpan,
  withCommentsAbove,
} from "../../model/syntax/index.ts";
import { webUrl } from "../../model/urls/index.ts";
import { MAJOR_DIALECTS, rfc9309, type Signal, type SignalLine, toOctets, toText } from "../../parser/index.ts";
import {
  COMMENTS,
  firstPausedLine,
  isOnlyFor,
  managedBlockSentence,
  namesIn,
  settingLines,
  type Writer,
  withBlocking,
  withoutBlocking,
} from "../edit/index.ts";
import { isClosedTo } from "./banned.ts";
import { blockedByEdits } from "./blocked-by-edit.ts";
import type { CheckedIntent } from "./intent.ts";
import { withOwnGroups } from "./own-groups.ts";
import { firstProved, onlySets, profileOf } from "./proof.ts";

export function withStatements(start: Writer, intent: CheckedIntent, budget: Budget): Writer {
  const { signals, license, sitemaps, agents } = intent;
  const withSignals = (writer: Writer): Writer =>
    signals.reduce((each, signal) => withSignal(each, signal, agents, budget), writer);
  const blocked = signals.length > 0 ? blockedByEdits(start, agents ?? []) : [];
  // The paused lines get the signals too, or unblocking would bring back what they said before.
  let writer = withSignals(
    blocked.length > 0 ? withBlocking(withSignals(withoutBlocking(start, blocked)), blocked) : start,
  );
  if (license !== undefined) writer = withLicense(writer, license, budget);
  return sitemaps.reduce((each, url) => withSitemap(each, url, budget), writer);
}

const isUrl = (written: string, url: string): boolean => webUrl(toText(written))?.href === new URL(url).href;

function withSitemap(writer: Writer, url: string, budget: Budget): Writer {
  const { file, document, managed } = writer;
  if (MAJOR_DIALECTS.every((dialect) => file.reading(dialect).sitemaps.some((written) => isUrl(written, url))))
    return writer;
  const line = writer.style("Sitemap", url);
  const last = document.lines.findLast((each) => each.kind === "sitemap" && !managedBlockAt(managed, each));
  const gap = (document.lines.at(-1)?.kind ?? "blank") === "blank" ? [] : [""];
  const edits = [...(last ? [insertAfter(document, last, [line])] : []), writer.atEnd([...gap, line])];
  return firstProved(
    writer,
    onlySets("Sitemap"),
    edits.map((edit) => () => writer.after([edit])),
    budget,
  );
}

/** The License line goes above all groups, where it applies to the whole site. It replaces one that is there. */
function withLicense(writer: Writer, url: string, budget: Budget): Writer {
  const { document, blocks, managed } = writer;
  const [firstName] = [blocks[0]?.lines[0], firstPausedLine(writer)]
    .filter((line) => line !== undefined)
    .sort((a, b) => a.number - b.number);
  const present = document.lines
    .slice(0, firstName && firstName.number - 1)
    .filter(({ directive }) => directive?.key === "License");
  if (present.some(({ value }) => isUrl(value, url))) return writer;

  const lines = settingLines([{ key: "License", value: url, comment: COMMENTS.license }], writer.style);
  const heading = firstName && withCommentsAbove(document, firstName, false);
  const next = heading && lineAt(document, Math.min(heading.number, managed[0]?.first ?? heading.number));
  const edit = present[0]
    ? rewriteLine(document, present[0], writer.style("License", url).trimStart())
    : next
      ? insertBefore(document, next, [...lines, ""])
      : writer.atEnd(lines);
  return firstProved(writer, onlySets("License"), [() => writer.after([edit])], budget);
}

/** A crawler reads only its own group's signal, so without `agents` it goes into every group that allows something. */
function withSignal(start: Writer, signal: Signal, agents: readonly string[] | undefined, budget: Budget): Writer {
  const isOpen = (name: string): boolean => !isClosedTo(start.file, name, budget);
  const names = (agents ?? ["*", ...namesIn(start.blocks).filter(isOpen)]).filter(
    (name) => !states(start, name, signal),
  );
  if (names.length === 0) return start;

  const attempt = (splitsShared: boolean) => (): Writer => {
    const apart = withOwnGroups(start, names, splitsShared && agents !== undefined, budget);
    const mayEdit = (block: Block): boolean => !apart.managerOf(block) && (!agents || isOnlyFor(agents, block));
    const blocks = new Set(names.flatMap((name) => apart.groupsNaming(name)).filter(mayEdit));
    const edited = apart.after([...blocks].flatMap((block) => signalEdits(apart, block, signal)));
    // A crawler in a managed block gets a further group, whose empty Allow changes no verdict.
    const rest = names.filter((name) => !states(edited, name, signal));
    const settings = [{ key: signal.key, value: textOfLabels(signal.values), comment: COMMENTS[signal.key] }];
    return edited.after(edited.append([{ names: rest, rules: [{ allow: true, pattern: "" }], settings }]));
  };
  const writer = firstProved(
    start,
    { ...onlySets(signal.key), scope: { names: agents ?? [] } },
    [attempt(true), attempt(false)],
    budget,
  );
  const overruled = names.find((name) => !states(writer, name, signal));
  if (overruled === undefined) return writer;
  const managed = writer.groupsNaming(overruled).flatMap((block) => writer.managerOf(block) ?? []);
  throw new MessageError(
    sentences(msg("edit.signal-overruled", signal.key, overruled), ...managed.map(managedBlockSentence)),
  );
}

/** The lines of a signal that are about the whole site. Those for a path are the owner's exceptions, and stay. */
const isForSite = ({ key, path = "/" }: Signal, wanted: Signal): boolean => key === wanted.key && path === "/";

/** Whether the crawler's groups give each of the signal's labels its value, and no other. */
function states({ file, directory }: Writer, name: string, signal: Signal): boolean {
  const lines = file.signals
    .in(file.reading(rfc9309).select(profileOf(name, directory)))
    .filter((line) => isForSite(line, signal));
  return [...signal.values].every(([label, value]) => {
    const stated = lines.flatMap(({ values }) => values.get(label) ?? []);
    return stated.length > 0 && stated.every((each) => each === value);
  });
}

const textOfLabels = (values: Iterable<readonly [string, string]>): string =>
  [...values].map((pair) => pair.join("=")).join(", ");

/** Sets the labels in the group's own lines of that signal, which keep their other labels, or adds a line. */
function signalEdits(writer: Writer, block: Block, signal: Signal): Edit[] {
  const { document, file } = writer;
  const signalsBelow = (name: Line): SignalLine[] =>
    file.signals.in(file.reading(rfc9309).agentLines.filter(({ line }) => line === name.number));
  const present = new Set(block.agents.flatMap(signalsBelow).filter((line) => isForSite(line, signal)));
  const rewrites = [...present].map(({ line, text, path }) => {
    const others = text
      .slice(path?.length)
      .split(",")
      .map((part) => part.trim());
    const kept = others.filter((part) => part && !signal.values.has(part.replace(/\s*=.*/, "").toLowerCase()));
    return replace(valueSpan(lineAt(document, line)), toOctets([...kept, textOfLabels(signal.values)].join(", ")));
  });
  const lastName = block.agents.at(-1) as Line;
  if (signalsBelow(lastName).some((line) => present.has(line))) return rewrites;
  const isFirstUse =
    !file.signals.all.some(({ key }) => key === signal.key) &&
    block === writer.blocks.find((each) => !writer.managerOf(each));
  const setting = {
    key: signal.key,
    value: textOfLabels(signal.values),
    comment: isFirstUse ? COMMENTS[signal.key] : undefined,
  };
  return [...rewrites, insertAfter(document, lastLineOf(block), settingLines([setting], writer.style))];
}
