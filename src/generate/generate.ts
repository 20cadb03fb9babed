import { RobotsFile } from "../analysis/robots-file.ts";
import { misreadings } from "../lint/misreadings.ts";
import { msg } from "../messages/message.ts";
import { quoted } from "../messages/phrases.ts";
import { withHeading } from "./heading.ts";
import { type PlannedGroup, planGroups } from "./plan.ts";
import { checkPolicy, type Policy, PolicyError } from "./policy.ts";
import { render } from "./render.ts";

/** The most portable robots.txt that says what the policy does. Throws a `PolicyError` rather than write anything else. */
export function generate(policy: Policy): string {
  return generateFile(policy).text;
}

export interface GeneratedFile {
  readonly policy: Policy;
  readonly groups: readonly PlannedGroup[];
  readonly text: string;
}

export function generateFile(unchecked: Policy): GeneratedFile {
  const policy = checkPolicy(unchecked);
  const groups = planGroups(policy);
  const text = withHeading(render(policy, groups));
  const [fault] = misreadings(text);
  if (!fault) return { policy, groups, text };
  const line = RobotsFile.from(text).document.lines[Number(fault.lines[0]) - 1]?.content ?? "";
  throw new PolicyError(msg("policy.misread", quoted(line), fault.message, fault.help));
}
