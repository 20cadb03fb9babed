import { Budget } from "../analysis/budget.ts";
import { type Diff, diff } from "../analysis/diff.ts";
import { limitsOfParsers } from "../analysis/disagreements.ts";
import { RobotsFile } from "../analysis/robots-file.ts";
import { whoGetsIn } from "../analysis/who-gets-in.ts";
import { sayAll } from "../messages/current.ts";
import type { Rendered } from "../messages/message.ts";
import { shownUrl } from "../messages/phrases.ts";
import { sectionsOf } from "../report/sections.ts";
import { disagreementSentence, worthShowing } from "../report/sentences.ts";
import type { AccessSection } from "../report/who-gets-in.ts";
import { accessSections } from "../report/who-gets-in.ts";

const MOST_SHOWN = 20;

export interface Overview {
  readonly kinds: readonly Rendered<AccessSection>[];
  readonly exact: boolean;
  readonly disagreements: readonly string[];
}

export function overview(text: string, showsMinorDialects = false): Overview {
  const file = RobotsFile.from(text);
  const access = whoGetsIn(file);
  const disagreements = worthShowing(limitsOfParsers(file, new Budget()), showsMinorDialects).map(disagreementSentence);
  return sayAll({ kinds: accessSections(access), exact: access.exact, disagreements });
}

export function changes(
  before: string,
  after: string,
): Omit<Diff, "changes"> & Rendered<ReturnType<typeof sectionsOf>> {
  const { changes: all, ...rest } = diff(before, after);
  return {
    ...rest,
    ...sayAll(
      sectionsOf(
        all.map((change) => ({ ...change, path: shownUrl(change.path, 200) })),
        MOST_SHOWN,
      ),
    ),
  };
}
