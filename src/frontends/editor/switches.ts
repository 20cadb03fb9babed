/** The workbench's switches, which are `robotsmith edit`. */

import { messageError, reasonOf, t } from "../../messages/index.ts";
import { Budget, createChecker, RobotsFile } from "../../model/analysis/index.ts";
import { directoryFor, resolveAgents, senderNames } from "../../model/crawlers/index.ts";
import { type Input, requestPath, toBytes } from "../../parser/index.ts";
import {
  applyIntent,
  type Intent,
  notesOn,
  overruledBy,
  readIntent,
  stillBlockedAfter,
} from "../../write/intent/index.ts";
import type { LintOptions } from "../../write/lint/index.ts";
import { summaryOf } from "../wording/index.ts";
import { type AppliedEdit, describeEdit } from "./operations.ts";

export function applySwitch(input: Input, intent: Intent, options: LintOptions = {}): AppliedEdit {
  try {
    const before = RobotsFile.from(input, directoryFor(options));
    const checked = readIntent(intent, before.directory);
    const after = applyIntent(before, checked, options);
    const edit = describeEdit(
      before,
      after.octets,
      (effect) => [...overruledBy(before, after, checked), ...summaryOf(effect)],
      notesOn(before, after, checked),
    );
    const stillBlocked = stillBlockedAfter(after, checked, new Budget());
    const byOwnBan = stillBlocked.get("own-ban");
    const byOthers = (["other-group", "both-groups"] as const).flatMap((cause) => stillBlocked.get(cause) ?? []);
    const offers = [
      ...(byOwnBan ? [{ title: t("offer.lift-ban"), intent: { unblock: byOwnBan } }] : []),
      ...(byOthers.length > 0 ? [{ title: t("offer.exception"), intent: { allow: ["/"], agents: byOthers } }] : []),
    ];
    return { ...edit, offers };
  } catch (error) {
    throw messageError("outcome.refused", reasonOf(error));
  }
}

/** A cell of the grid, and the verdict that it should have. */
export interface WantedVerdict {
  readonly url: string;
  readonly agent: string;
  readonly allowed: boolean;
  /** For everything below the URL too. */
  readonly isSection: boolean;
}

export function setVerdict(
  input: Input,
  { url, agent, allowed, isSection }: WantedVerdict,
  options: LintOptions = {},
): AppliedEdit {
  const agents = resolveAgents([agent], directoryFor(options));
  const name = agents[0]?.crawler?.name ?? (/[/(]/.test(agent) ? senderNames(agent)[0] : agent) ?? agent;
  const path = requestPath(url);
  // In a rule, these would be wildcards.
  if (/[*$]/.test(path)) throw messageError("outcome.wildcard");
  const outcome = applySwitch(
    input,
    { [allowed ? "allow" : "disallow"]: [isSection ? path : `${path}$`], agents: [name] },
    options,
  );
  const [result] = createChecker(toBytes(outcome.octets), agents)(url);
  if (result?.allowed !== allowed) throw messageError("outcome.no-effect");
  return outcome;
}
