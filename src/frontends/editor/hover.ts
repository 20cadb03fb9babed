import { type Message, msg, say, sayAll, shownUrl, t } from "../../messages/index.ts";
import { type Diff, effectOfLine, RobotsFile } from "../../model/analysis/index.ts";
import { type DirectoryOptions, directoryFor } from "../../model/crawlers/index.ts";
import { isRule, keySpan, nameOf, valueSpan } from "../../model/syntax/index.ts";
import type { Input } from "../../parser/index.ts";
import { factsAbout, summaryOf, whoAre } from "../wording/index.ts";
import { linesOf, type Position, scanLine } from "./positions.ts";

/** Plain text about what is between two characters of a line. */
export interface Hover {
  readonly from: number;
  readonly to: number;
  readonly title: string;
  readonly lines: readonly string[];
}

/** The facts about a crawler that `robotsmith crawlers` shows, and help leaves out. */
const FOR_EXPERTS = ["facts.dialect", "facts.disputed", "facts.source"];
const MAX_NAMES = 4;
const MAX_SENTENCES = 4;

export function hover(
  input: Input,
  { line: lineIndex, character }: Position,
  options: DirectoryOptions = {},
): Hover | undefined {
  const directory = directoryFor(options);
  const text = typeof input === "string" ? input : new TextDecoder().decode(input);
  const { line, charactersOf } = scanLine(linesOf(text)[lineIndex] ?? "");
  const [key, value] = [charactersOf(keySpan(line)), charactersOf(valueSpan(line))];
  const ruleHelp = (span: Pick<Hover, "from" | "to">): Hover | undefined => {
    const help = helpOnRule(RobotsFile.from(input, directory), lineIndex);
    return help && { ...span, ...help };
  };
  if (isRule(line) && line.hasColon && line.value === "")
    return ruleHelp({ ...key, to: Math.max(value.to, character) });
  if (!line.directive || character < key.from || character > value.to) return undefined;
  const { key: title } = line.directive;
  const lineHelp = (span: Pick<Hover, "from" | "to">): Hover => {
    const file = RobotsFile.from(input, directory);
    const inFile = file.document.lines[lineIndex];
    const effect = inFile ? deletionSentences(effectOfLine(file, inFile).deletion) : [];
    return { ...span, title, lines: [msg(`directive.${title}`), ...effect].map(say) };
  };
  if (character <= key.to) return lineHelp(key);

  const crawler = line.kind === "user-agent" ? directory.named(nameOf(line)) : undefined;
  if (crawler)
    return {
      ...value,
      title: crawler.name,
      lines: factsAbout(crawler)
        .filter(([label]) => typeof label === "string" || !FOR_EXPERTS.includes(label.code))
        .map(([label, fact]) => t("labelled", label, fact)),
    };
  return isRule(line) ? ruleHelp(value) : lineHelp(value);
}

const deletionSentences = (deletion: Diff): Message[] =>
  deletion.equivalent
    ? [msg("hover.no-change")]
    : [msg("hover.if-deleted"), ...summaryOf(deletion).slice(0, MAX_SENTENCES)];

/** Whether the line matters is told by what deleting it would do, so the two cannot disagree. */
function helpOnRule(file: RobotsFile, lineIndex: number): Pick<Hover, "title" | "lines"> | undefined {
  const line = file.document.lines[lineIndex];
  if (!line) return undefined;
  const { decides, outranked, unmatched, deletion } = effectOfLine(file, line);
  const isEmptyDisallow = line.kind === "disallow" && line.value === "";
  const about = (agents: readonly string[], code: "for-crawlers" | "hover.outranked" | "hover.unmatched"): Message[] =>
    agents.length > 0 && !isEmptyDisallow ? [msg(code, whoAre(agents, MAX_NAMES, true))] : [];
  const uses = [
    ...about(decides?.agents ?? [], "for-crawlers"),
    ...about(outranked, "hover.outranked"),
    ...about(unmatched, "hover.unmatched"),
  ];
  const ifDeleted = deletionSentences(deletion);

  if (isEmptyDisallow)
    return sayAll({ title: msg("hover.empty-disallow"), lines: [msg("hover.empty-disallow-help"), ...ifDeleted] });
  if (decides)
    return sayAll({ title: msg("hover.rule", decides.allows, shownUrl(decides.path)), lines: [...uses, ...ifDeleted] });
  if (deletion.equivalent) return sayAll({ title: msg("hover.no-effect"), lines: uses });
  const hasChange = deletion.changes.length + deletion.settings.length > 0;
  return sayAll(
    hasChange ? { title: msg("hover.ends-group"), lines: ifDeleted } : { title: msg("hover.undecided"), lines: [] },
  );
}
