import { pathDecidedBy } from "../../analysis/access.ts";
import type { Budget } from "../../analysis/budget.ts";
import { differences } from "../../analysis/differences.ts";
import { isAllowedBy, RuleSet } from "../../analysis/rule-set.ts";
import { ANY_PATH, wordsOf } from "../../analysis/words.ts";
import { cached } from "../../core/collections.ts";
import { rfc9309 } from "../../core/dialects/rfc9309.ts";
import { toText } from "../../core/octets.ts";
import { byRank, ROBOTS_TXT_RULE, type Rule } from "../../core/rule.ts";
import { crawlerNamed } from "../../crawlers/directory.ts";
import { counted, shortened } from "../../messages/phrases.ts";
import { type Block, lastLineOf } from "../../syntax/blocks.ts";
import { isUsageName } from "../../syntax/directives.ts";
import type { Document } from "../../syntax/document.ts";
import { type Edit, insertAfter, insertBefore } from "../../syntax/edits.ts";
import { addresseesOf, coversEverything, lineAt } from "../groups.ts";
import type { LintRule } from "../rule.ts";

export const sharedRulesLost: LintRule = {
  name: "shared-rules-lost",
  severity: "warning",
  fixes: "mend",
  summary: "A named group leaves open what the `*` group closes.",
  explanation:
    "A crawler obeys only its own group. The `*` group is for crawlers that have none, and is never added to the others (RFC 9309 section 2.2.1). So naming a crawler, even only to say `Allow: /`, frees it from every shared ban. Not reported: a path that the group opens with an Allow of its own, a site that `*` closes altogether, and crawlers that ignore `*` anyway. It is an info when an ad or link-preview crawler is plainly given the whole site. The fix repeats the shared rules in the group, and never reopens what the group closes.",
  example: {
    bad: "User-agent: *\nDisallow: /admin/\n\nUser-agent: Googlebot\nDisallow: /drafts/\n",
    good: "User-agent: *\nDisallow: /admin/\n\nUser-agent: Googlebot\nDisallow: /drafts/\nDisallow: /admin/\n",
  },

  *check(context) {
    const { file, document, budget } = context;
    const shared = file.rulesFor(rfc9309, "*", budget);
    // An allow-list is deliberate.
    if (!isAllowedBy(shared.winnerAt(ANY_PATH, budget))) return;
    const addressees = addresseesOf(context);
    const reported = new Set<Block>();
    const found = new Map<RuleSet, LostBan[]>();

    for (const { name, line, block, selection, mentions } of addressees) {
      const crawler = crawlerNamed(name);
      if (name === "*" || isUsageName(name) || crawler?.ignoresStar || reported.has(block) || budget.isSpent) continue;
      const own = file.rulesOf(rfc9309, selection, budget);
      const lost = cached(found, own, () => lostBans(shared, own, budget));
      const [first] = lost;
      if (!first) continue;
      reported.add(block);

      const who = shortened(crawler?.name ?? toText(line.value));
      const isExempted =
        (crawler?.purpose === "ads" || crawler?.purpose === "social-preview") && own.rules.every(({ allow }) => allow);
      const more = lost.length > 1 ? ` and ${counted(lost.length - 1, "more closed path")}` : "";
      const sharers = (): RuleSet[] =>
        addressees
          .filter((other) => other.mentions.some((mention) => mention.block === block))
          .map((other) => file.rulesOf(rfc9309, other.selection, budget));
      yield {
        line,
        ...(isExempted && { severity: "info" as const }),
        message: `${who} has its own group, so the bans for \`*\` do not bind it`,
        effect: `As crawlers read it, ${who} obeys only its own ${mentions.length > 1 ? "groups" : "group"} and may fetch ${shortened(first.path)}${more}. As many owners read it, \`*\` binds everyone and line ${first.rule.line} keeps ${who} out.`,
        example: { agents: [who], path: first.path, allowed: true },
        related: { line: lineAt(document, first.rule.line), message: `closed to others, open to ${who}` },
        help: "Repeat the shared rules in this group.",
        fix: () =>
          repeatIn(document, block, [...lost.map(({ rule }) => rule), ...exceptionsTo(lost, shared, sharers, budget)]),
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

/** The shared Allow rules that carve into the lost bans, and that open nothing for any crawler of the group. */
function exceptionsTo(lost: readonly LostBan[], shared: RuleSet, sharers: () => RuleSet[], budget: Budget): Rule[] {
  const allows = shared.rules.filter((rule) => rule.allow && rule !== ROBOTS_TXT_RULE && !coversEverything(rule));
  if (allows.length === 0) return [];
  const bans = new RuleSet(rfc9309, lost.map(({ rule }) => rule).sort(byRank));
  const owners = [...new Set(sharers())];
  const opens = (allow: Rule, set: RuleSet): boolean =>
    !budget.spend(set.rules.length * 20) ||
    !differences(set, new RuleSet(rfc9309, [...set.rules, allow].sort(byRank)), budget).next().done;
  return allows.filter((allow) => opens(allow, bans) && !owners.some((own) => opens(allow, own)) && !budget.isSpent);
}

/** Above a blanket Allow, so that first-match readers reach the new rules, or else at the end. */
function repeatIn(document: Document, block: Block, rules: readonly Rule[]): Edit[] {
  const inOrder = rules.toSorted((a, b) => Number(b.allow) - Number(a.allow) || a.line - b.line);
  const contents = [...new Set(inOrder.map(({ line }) => lineAt(document, line).content))];
  const blanket = block.rules.find(({ kind, value }) => (kind === "allow" ? /^[/*]*$/.test(value) : value === ""));
  return [blanket ? insertBefore(document, blanket, contents) : insertAfter(document, lastLineOf(block), contents)];
}
