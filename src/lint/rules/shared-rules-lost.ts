import { pathDecidedBy } from "../../analysis/access.ts";
import { anyAssetUnder } from "../../analysis/assets.ts";
import { Budget } from "../../analysis/budget.ts";
import { isAllowedBy, type RuleSet } from "../../analysis/rule-set.ts";
import { ANY_PATH, wordsOf } from "../../analysis/words.ts";
import { cached, groupBy } from "../../core/collections.ts";
import { rfc9309 } from "../../core/dialects/rfc9309.ts";
import { toText } from "../../core/octets.ts";
import { coversEverything, ROBOTS_TXT_RULE, type Rule } from "../../core/rule.ts";
import { crawlerNamed } from "../../crawlers/directory.ts";
import { copyBans } from "../../edit/copy-rules.ts";
import { addRules } from "../../edit/groups.ts";
import { counted, shortened } from "../../messages/phrases.ts";
import type { Block } from "../../syntax/blocks.ts";
import { isUsageName } from "../../syntax/directives.ts";
import type { Line } from "../../syntax/document.ts";
import { lineAt } from "../../syntax/document.ts";
import type { Edit } from "../../syntax/edits.ts";
import { addresseesOf } from "../groups.ts";
import type { LintRule } from "../rule.ts";

const STEPS_FOR_A_FIX = 12_000_000;

export const sharedRulesLost: LintRule = {
  name: "shared-rules-lost",
  fixes: "mend",
  isCostly: true,
  summary: "A named group leaves open what the `*` group closes.",
  explanation:
    "A crawler obeys only its own group. The `*` group is for crawlers that have none, and is never added to the others (RFC 9309 section 2.2.1). So naming a crawler, even only to say `Allow: /`, frees it from every shared ban. Not reported: a path that the group opens with an Allow of its own, a site that `*` closes altogether, crawlers that ignore `*` anyway, and stylesheets and scripts for a search engine. It is an info when an ad or link-preview crawler is plainly given the whole site. The fix repeats the shared rules in the group with their exceptions, and never reopens what the group closes.",
  example: {
    bad: "User-agent: *\nDisallow: /admin/\n\nUser-agent: Googlebot\nDisallow: /drafts/\n",
    good: "User-agent: *\nDisallow: /admin/\n\nUser-agent: Googlebot\nDisallow: /drafts/\nDisallow: /admin/\n",
  },

  *check(context) {
    const { file, document, lines, budget } = context;
    const shared = file.rulesFor(rfc9309, "*", budget);
    // An allow-list is deliberate.
    if (!isAllowedBy(shared.winnerAt(ANY_PATH, budget))) return;
    const addressees = addresseesOf(context);
    const reported = new Set<Block>();
    const found = new Map<RuleSet, LostBan[]>();
    const sharersOf = groupBy(
      addressees.flatMap((addressee) => addressee.mentions.map(({ block }) => ({ block, addressee }))),
      ({ block }) => block,
    );
    // A faulty path has been reported, and is not worth a copy. A faulty key is put right in the copy.
    const sound = new Set(lines);
    const isSound = (line: Line): boolean => sound.has(line) || line.spelling !== "exact" || !line.hasColon;

    for (const { name, line, block, selection, mentions } of addressees) {
      const crawler = crawlerNamed(name);
      if (name === "*" || isUsageName(name) || crawler?.ignoresStar || reported.has(block) || budget.isSpent) continue;
      const own = file.rulesOf(rfc9309, selection, budget);
      const sharers = sharersOf.get(block)?.map(({ addressee }) => addressee) ?? [];
      const all = cached(found, own, () =>
        lostBans(shared, own, budget).filter(({ rule }) => isSound(lineAt(document, rule.line))),
      );
      // Search engines are often given a group for the very purpose of letting them render pages.
      const rendersPages = all.length > 0 && sharers.some((sharer) => crawlerNamed(sharer.name)?.purpose === "search");
      const lost = rendersPages ? all.filter(({ rule }) => anyAssetUnder(rule) === undefined) : all;
      const [first] = lost;
      budget.spend(all.length);
      if (!first) continue;
      reported.add(block);

      const who = shortened(crawler?.name ?? toText(line.value));
      const isExempted =
        (crawler?.purpose === "ads" || crawler?.purpose === "social-preview") && own.rules.every(({ allow }) => allow);
      const more = lost.length > 1 ? ` and ${counted(lost.length - 1, "more closed path")}` : "";
      const fix = (): Edit[] => {
        const forFix = new Budget(STEPS_FOR_A_FIX);
        const targets = new Set(sharers.map((sharer) => file.rulesOf(rfc9309, sharer.selection, forFix)));
        const bans = lost.map(({ rule }) => rule);
        const copies = copyBans(
          { document, bans, source: shared, targets: [...targets], keepsAssets: rendersPages },
          forFix,
        );
        return copies ? addRules(document, block, copies) : [];
      };
      yield {
        line,
        ...(isExempted && { severity: "info" as const }),
        message: `${who} has its own group, so the bans for \`*\` do not bind it`,
        effect: `As crawlers read it, ${who} obeys only its own ${mentions.length > 1 ? "groups" : "group"} and may fetch ${shortened(first.path)}${more}. As many owners read it, \`*\` binds everyone and line ${first.rule.line} keeps ${who} out.`,
        example: { agents: [who], path: first.path, allowed: true },
        related: { line: lineAt(document, first.rule.line), message: `closed to others, open to ${who}` },
        help: "Repeat the shared rules in this group.",
        fix,
      };
    }
  },
};

interface LostBan {
  readonly rule: Rule;
  readonly path: string;
}

function lostBans(shared: RuleSet, own: RuleSet, budget: Budget): LostBan[] {
  const lost = new Map<number, LostBan>();
  for (const rule of own === shared ? [] : shared.rules) {
    if (budget.isSpent) break;
    if (rule.allow || rule.glob === ROBOTS_TXT_RULE.glob || lost.has(rule.line)) continue;
    // Any Allow of the group's own but a blanket one opens the path on purpose.
    const isOverlooked = (winner: Rule | undefined): boolean =>
      winner === undefined || (winner.allow && coversEverything(winner) && winner.weight < rule.weight);
    if (!wordsOf(rule).some((word) => isOverlooked(own.winnerAt(word, budget)))) continue;
    const path = pathDecidedBy(rule, shared, budget, (candidate) => isOverlooked(own.decide(candidate, budget)));
    if (path !== undefined) lost.set(rule.line, { rule, path });
  }
  return [...lost.values()].sort((a, b) => a.rule.line - b.rule.line);
}
