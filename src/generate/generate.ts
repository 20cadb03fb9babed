import { RobotsFile } from "../analysis/robots-file.ts";
import { misreadings } from "../lint/misreadings.ts";
import { quoted } from "../messages/phrases.ts";
import { withHeading } from "./heading.ts";
import { type PlannedGroup, planGroups } from "./plan.ts";
import { checkPolicy, type Policy, PolicyError } from "./policy.ts";
import { render } from "./render.ts";

/** The most portable robots.txt that says what the policy does. Throws a `PolicyError` rather than write anything else. */
export function generate(policy: Policy): string {
  return draft(policy).text;
}

export interface Draft {
  readonly policy: Policy;
  readonly groups: readonly PlannedGroup[];
  readonly text: string;
}

export function draft(unchecked: Policy): Draft {
  const policy = checkPolicy(unchecked);
  const groups = planGroups(policy);
  const text = withHeading(render(policy, groups));
  const [fault] = misreadings(text);
  if (!fault) return { policy, groups, text };
  const line = RobotsFile.from(text).document.lines[Number(fault.lines[0]) - 1]?.content ?? "";
  throw new PolicyError(
    `The policy gives a line that crawlers would misread: ${quoted(line)}. ${fault.message}. ${fault.help}`,
  );
}
