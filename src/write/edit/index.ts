/** The one writer of groups, the one solver of overlapping rules, and whether an edit is safe. */

export { withComment } from "./comments.ts";
export { copyDisallows } from "./copy-rules.ts";
export { isSameInMajorDialects } from "./equivalence.ts";
export { COMMENTS, type Group, groupLines, isBanComment, ruleText, type Setting, settingLines } from "./group-lines.ts";
export { mergeGroups, moveGroupAbove, reorderLines, splitGroup } from "./groups.ts";
export { type Harm, lossInSearch, sweepsSite } from "./harm.ts";
export { managedBlockSentence, touchedBlock } from "./managed.ts";
export { includesName, isOnlyFor, namesIn, settingsOnlyFor } from "./names.ts";
export {
  firstPausedLine,
  hasPausedLines,
  pause,
  pausedNames,
  resume,
  strandedNames,
  withBlocking,
  withoutBlocking,
} from "./paused-lines.ts";
export { type Refusal, refusalMessage, whyLeftAlone, whyNotImportable, whyNotRendered } from "./refusal.ts";
export { type Rewritten, rewrite } from "./rewrite.ts";
export { BAN, inOrder, isBanLine, meanTheSame, type RuleLine, ruleSetOf, simplify } from "./rule-lines.ts";
export { isEditable, judgeEdit, keepsMajorDialects } from "./safety.ts";
export { type Goal, keepsBlocked, patternsOfWords, solve, type Target } from "./solver.ts";
export { Writer } from "./writer.ts";
