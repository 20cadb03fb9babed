/** Each step of an edit makes a claim, and is taken only if the exact analysis proves it in every major dialect. */

import {
  crawlersAsObject,
  type Message,
  MessageError,
  msg,
  sentences,
  shortened,
  shownUrl,
} from "../../messages/index.ts";
import {
  ANY_OTHER,
  Budget,
  type ComparedCrawler,
  classesAcross,
  closedByName,
  contests,
  crawlersIn,
  exampleFor,
  isAllowedBy,
  isSendable,
  type RobotsFile,
  type RuleSet,
  realCrawlers,
  settingChanges,
} from "../../model/analysis/index.ts";
import type { Directory } from "../../model/crawlers/index.ts";
import { managedBlockAt, managedBlocksIn, nameOf } from "../../model/syntax/index.ts";
import {
  type AgentProfile,
  cached,
  DIALECTS,
  type Dialect,
  MAJOR_DIALECTS,
  SIZE_LIMIT,
  USAGE_GROUP,
} from "../../parser/index.ts";
import {
  type Goal,
  includesName,
  managedBlockSentence,
  type Target,
  touchedBlock,
  type Writer,
} from "../edit/index.ts";

/** The crawlers that a step is for: either the named ones, or all except the named ones. */
export type Scope = { readonly names: readonly string[] } | { readonly except: readonly string[] };

/** What a step must achieve, and what it may change. */
export interface Claim {
  readonly scope: Scope;
  /** What a crawler of the scope must get. Crawlers that get the same function share its work. */
  goalFor?(asked: ComparedCrawler): Goal;
  /** Whether the verdict on this word may become `allowed` for a crawler of the scope. */
  mayChange(word: string, allowed: boolean, asked: ComparedCrawler): boolean;
  /** Whether Crawl-delay and other settings may change for the scope, as they do when a crawler is blocked or unblocked. */
  readonly mayChangeSettings?: boolean;
  /** A setting that may change for anyone. */
  readonly setting?: string;
}

/** Every name of the files and the scope in every major dialect, and the known crawlers with their fallbacks. */
function crawlersToProve(files: readonly RobotsFile[], scope: Scope): ComparedCrawler[] {
  const names = "names" in scope ? scope.names : [];
  const { directory } = files[0] as RobotsFile;
  const isListed = new Set(names.map((name) => name.toLowerCase()));
  const listed = MAJOR_DIALECTS.flatMap((dialect) =>
    names.map((name) => ({ name, agent: profileOf(name, directory), dialect, isMinor: false })),
  );
  const others = [
    ...MAJOR_DIALECTS.flatMap((dialect) => crawlersIn(dialect, files)),
    ...realCrawlers(files).filter(({ dialect }) => dialect.tier === "major"),
  ];
  return [...listed, ...others.filter(({ name }) => !isListed.has(name.toLowerCase()))];
}

export const profileOf = (name: string, directory: Directory): AgentProfile => directory.named(name) ?? { name };

export const dialectOf = (name: string, directory: Directory): Dialect =>
  DIALECTS[directory.named(name)?.dialect ?? "rfc9309"];

/**
 * How a claim applies to a crawler.
 * - `asked`: the claim must hold for it.
 * - `follows`: it obeys the group of an `asked` crawler, so its verdicts may change too.
 * - `other`: nothing may change for it.
 */
type Role = "asked" | "follows" | "other";

function rolesIn(file: RobotsFile, scope: Scope): (asked: ComparedCrawler) => Role {
  const listed = new Set(("names" in scope ? scope.names : scope.except).map((name) => name.toLowerCase()));
  return ({ name, agent, dialect }) => {
    const key = name.toLowerCase();
    // Google's parser cannot read a name such as `Sogou web spider`, so the claim need not hold in that dialect.
    if ("names" in scope && listed.has(key)) return dialect.namesInValue(name).includes(key) ? "asked" : "follows";
    const groups = file.reading(dialect).select(agent).map(nameOf);
    const inList = groups.filter((group) => listed.has(group));
    if ("names" in scope) return inList.some((group) => mayFollow(name, group, file.directory)) ? "follows" : "other";
    if (groups.length === 0 && typeof agent === "object" && agent.ignoresStar) return "other";
    return inList.length === 0 ? "asked" : inList.length < groups.length ? "follows" : "other";
  };
}

/** A known crawler must not be caught by a group whose name only starts like its own, as Googlebot is by `Googlebot Foo`. */
function mayFollow(name: string, group: string, directory: Directory): boolean {
  const crawler = directory.named(name);
  return (
    !crawler ||
    group === "*" ||
    includesName(crawler.fallbacks, group) ||
    crawler.operator === directory.named(group)?.operator
  );
}

/** A crawler that a claim is for, with the rules that it obeys and the words on which those are wrong. */
export interface Standing extends Target {
  readonly asked: ComparedCrawler;
  readonly wrong: readonly string[];
}

export function standingsIn(file: RobotsFile, { scope, goalFor }: Claim, budget: Budget): Standing[] {
  if (!goalFor) return [];
  const roleOf = rolesIn(file, scope);
  const found = new Map<Goal, Map<RuleSet, readonly string[]>>();
  return crawlersToProve([file], scope).flatMap((asked) => {
    if (budget.isSpent || roleOf(asked) !== "asked") return [];
    const rules = file.rulesFor(asked.dialect, asked.agent, budget);
    const goal = goalFor(asked);
    const byRules = cached(found, goal, () => new Map());
    return { asked, rules, goal, wrong: cached(byRules, rules, () => goal(rules)) };
  });
}

/** The crawlers for which the claim does not hold yet. */
export const unmetIn = (file: RobotsFile, claim: Claim, budget: Budget): Standing[] =>
  standingsIn(file, claim, budget).filter(({ wrong }) => wrong.length > 0);

/** The claim of a step that may change anything for these crawlers, and nothing for the others. */
export const onlyAffects = (names: readonly string[]): Claim => ({
  scope: { names },
  mayChange: () => true,
  mayChangeSettings: true,
  setting: USAGE_GROUP,
});

/** The claim of a step that changes no verdict, and no setting but this one. */
export const onlySets = (setting?: string): Claim => ({
  scope: { names: [] },
  mayChange: () => false,
  ...(setting && { setting }),
});

/** Says why the step from one file to the other is not proved. Returns nothing if it is proved. */
function faultInStep(before: RobotsFile, after: RobotsFile, claim: Claim, budget: Budget): Message | undefined {
  if (after.octets.length > SIZE_LIMIT) return msg("edit.too-large");
  const touched = touchedBlock(before.document, after.document);
  if (touched) return managedBlockSentence(touched);
  const [unmet] = unmetIn(after, claim, budget);
  const fault = unmet ? stillUnmet(after, unmet, budget) : sideEffect(before, after, claim, budget);
  return budget.isSpent ? msg("edit.undecided") : fault;
}

function stillUnmet(file: RobotsFile, { asked, rules, wrong: [word = ""] }: Standing, budget: Budget): Message {
  const winner = rules.winnerAt(word, budget);
  const outcome = verdictFor(asked, word, isAllowedBy(winner));
  if (!winner?.line) return msg("edit.unmet", outcome);
  const managed = managedBlockAt(managedBlocksIn(file.document), { number: winner.line });
  const rule = `\`${shortened(file.reading(rules.dialect).quote(winner.line))}\``;
  return sentences(
    msg("edit.outranked", outcome, rule),
    managed ? managedBlockSentence(managed) : msg("edit.change-by-hand"),
  );
}

/** Describes the first change of a verdict or a setting that the claim does not permit. */
function sideEffect(before: RobotsFile, after: RobotsFile, claim: Claim, budget: Budget): Message | undefined {
  const compared = crawlersToProve([before, after], claim.scope);
  const roles = [before, after].map((file) => rolesIn(file, claim.scope));
  const inScope = new Set(compared.filter((asked) => roles.some((roleOf) => roleOf(asked) !== "other")));
  for (const { sets, compared: alike } of classesAcross(compared, before, after, budget)) {
    for (const contest of contests(...sets, budget)) {
      const allowed = isAllowedBy(contest.after);
      for (const word of contest.words) {
        const harmed = alike.find((asked) => !inScope.has(asked) || !claim.mayChange(word, allowed, asked));
        if (harmed && isSendable(word, budget)) return msg("edit.side-effect", verdictFor(harmed, word, allowed));
      }
    }
  }

  // A setting means nothing to a crawler that may fetch nothing, and Bing takes the Crawl-delay of `*` for its own.
  const isForStar = [...inScope].some(({ name }) => name === ANY_OTHER);
  const affected = [...(isForStar ? compared : inScope)].map(({ name }) => name.toLowerCase());
  const mayChangeFor = new Set(claim.mayChangeSettings ? [...affected, ...closedByName(after, budget)] : []);
  const changed = settingChanges(before, after, compared, budget).find(
    ({ key, agents }) =>
      key !== claim.setting && (agents.length === 0 || agents.some((name) => !mayChangeFor.has(name.toLowerCase()))),
  );
  return changed && msg("edit.moves-setting", changed.key, crawlersAsObject(changed.agents));
}

function verdictFor({ name, dialect }: ComparedCrawler, word: string, allowed: boolean): Message {
  const path = exampleFor(word, () => true, new Budget()) ?? word;
  return msg("edit.verdict", msg(`dialect.${dialect.name}`), shownUrl(path), allowed, crawlersAsObject([name]));
}

export const isProved = (before: Writer, after: Writer, claim: Claim, budget: Budget): boolean =>
  faultInStep(before.file, after.file, claim, budget) === undefined;

/** Returns the first attempt that is proved. If none is, throws the fault of the first, which is the preferred edit. */
export function firstProved(writer: Writer, claim: Claim, attempts: readonly (() => Writer)[], budget: Budget): Writer {
  let firstFault: Message | undefined;
  for (const attempt of attempts) {
    const next = attempt();
    const fault = faultInStep(writer.file, next.file, claim, budget);
    if (!fault) return next;
    firstFault ??= fault;
  }
  throw new MessageError(firstFault as Message);
}
