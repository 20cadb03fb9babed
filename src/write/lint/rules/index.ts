import type { ruleReference } from "../../../messages/index.ts";
import type { RuleDefinition } from "../rule.ts";
import { aiSearchBlocked } from "./ai-search-blocked.ts";
import { aiTrainingAllowed } from "./ai-training-allowed.ts";
import { ambiguousEscape } from "./ambiguous-escape.ts";
import { baiduOrder } from "./baidu-order.ts";
import { blockedAssets } from "./blocked-assets.ts";
import { blockedSitemap } from "./blocked-sitemap.ts";
import { byteOrderMark } from "./byte-order-mark.ts";
import { conflictingSettings } from "./conflicting-settings.ts";
import { emptyDisallowBesideBan } from "./empty-disallow-beside-ban.ts";
import { fullUrl } from "./full-url.ts";
import { fullWidthCharacter } from "./full-width-character.ts";
import { gapInGroup } from "./gap-in-group.ts";
import { hashInPath } from "./hash-in-path.ts";
import { invalidAgentName } from "./invalid-agent-name.ts";
import { invalidCrawlDelay } from "./invalid-crawl-delay.ts";
import { invalidSetting } from "./invalid-setting.ts";
import { invalidSignal } from "./invalid-signal.ts";
import { invalidSitemap } from "./invalid-sitemap.ts";
import { invisibleCharacter } from "./invisible-character.ts";
import { managedConflict } from "./managed-conflict.ts";
import { mergedGroups } from "./merged-groups.ts";
import { missingColon } from "./missing-colon.ts";
import { missingSlash } from "./missing-slash.ts";
import { missingWildcard } from "./missing-wildcard.ts";
import { misspeltAgent } from "./misspelt-agent.ts";
import { misspeltKey } from "./misspelt-key.ts";
import { noindexLine } from "./noindex-line.ts";
import { nonAsciiPath } from "./non-ascii-path.ts";
import { notARobotsFile } from "./not-a-robots-file.ts";
import { notUtf8 } from "./not-utf-8.ts";
import { orderDependent } from "./order-dependent.ts";
import { overLimit } from "./over-limit.ts";
import { quotedValue } from "./quoted-value.ts";
import { redundantRule } from "./redundant-rule.ts";
import { regularExpression } from "./regular-expression.ts";
import { repeatedGroup } from "./repeated-group.ts";
import { retiredAgent } from "./retired-agent.ts";
import { ruleNeverWins } from "./rule-never-wins.ts";
import { ruleOutsideGroup } from "./rule-outside-group.ts";
import { rulesStillOff } from "./rules-still-off.ts";
import { secretPath } from "./secret-path.ts";
import { severalAgents } from "./several-agents.ts";
import { severalDirectives } from "./several-directives.ts";
import { severalPaths } from "./several-paths.ts";
import { shadowedAgent } from "./shadowed-agent.ts";
import { sharedGroup } from "./shared-group.ts";
import { sharedRulesLost } from "./shared-rules-lost.ts";
import { signalsLost } from "./signals-lost.ts";
import { siteClosed } from "./site-closed.ts";
import { spaceBeforeColon } from "./space-before-colon.ts";
import { spaceInPath } from "./space-in-path.ts";
import { strayPunctuation } from "./stray-punctuation.ts";
import { templateVariable } from "./template-variable.ts";
import { trailingComment } from "./trailing-comment.ts";
import { unknownLine } from "./unknown-line.ts";
import { unknownRuleName } from "./unknown-rule-name.ts";
import { unportableAllow } from "./unportable-allow.ts";
import { unportableWildcard } from "./unportable-wildcard.ts";
import { utf16 } from "./utf-16.ts";
import { wrongFileName } from "./wrong-file-name.ts";

type Topic = keyof typeof ruleReference.topics;

/** The rules run and fix in this order, because a line must be readable before its meaning is judged. */
export const RULES_BY_TOPIC = {
  file: [utf16, notARobotsFile, wrongFileName, overLimit, notUtf8, byteOrderMark],
  keys: [
    templateVariable,
    invisibleCharacter,
    fullWidthCharacter,
    severalDirectives,
    missingColon,
    misspeltKey,
    unknownLine,
    spaceBeforeColon,
    ruleOutsideGroup,
  ],
  paths: [
    quotedValue,
    severalPaths,
    fullUrl,
    regularExpression,
    missingSlash,
    spaceInPath,
    hashInPath,
    strayPunctuation,
    missingWildcard,
    nonAsciiPath,
    ambiguousEscape,
  ],
  values: [
    severalAgents,
    misspeltAgent,
    invalidAgentName,
    retiredAgent,
    invalidSitemap,
    invalidCrawlDelay,
    invalidSignal,
    invalidSetting,
    conflictingSettings,
    noindexLine,
    unknownRuleName,
  ],
  meaning: [
    managedConflict,
    mergedGroups,
    gapInGroup,
    rulesStillOff,
    sharedRulesLost,
    signalsLost,
    emptyDisallowBesideBan,
    ruleNeverWins,
    baiduOrder,
    redundantRule,
    siteClosed,
    aiTrainingAllowed,
    aiSearchBlocked,
    blockedAssets,
    blockedSitemap,
    secretPath,
  ],
  portability: [
    trailingComment,
    sharedGroup,
    repeatedGroup,
    shadowedAgent,
    unportableWildcard,
    orderDependent,
    unportableAllow,
  ],
} satisfies Record<Topic, readonly RuleDefinition[]>;

/** Any one of the rules above, with the exact types of its name and its messages. */
export type DefinedRule = (typeof RULES_BY_TOPIC)[Topic][number];
export type FileRuleName = DefinedRule["name"];
export type LintRule = RuleDefinition<FileRuleName>;

export const RULES: readonly LintRule[] = Object.values(RULES_BY_TOPIC).flat();
