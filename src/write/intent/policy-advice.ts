import { listed, type Message, msg, sentences, shownUrl } from "../../messages/index.ts";
import type { CheckedIntent } from "./intent.ts";

/** Why a file that `build` writes is not edited, with what to put in its policy instead. */
export function policyAdvice({ block, unblock, rules, agents, sitemaps, signals, license }: CheckedIntent): Message {
  const list = (key: string, items: readonly string[]): string[] =>
    items.length > 0 ? [`${key}: ${JSON.stringify(items)}`] : [];
  const patterns = (wanted: boolean): string[] =>
    rules
      .filter(({ allow }) => allow === wanted)
      .flatMap((rule) => rule.patterns.map((pattern) => shownUrl(pattern, 2000)));
  const paths = [...list("disallow", patterns(false)), ...list("allow", patterns(true))];
  const entries = (agents ?? []).map((name) => `${JSON.stringify(name)}: { ${paths.join(", ")} }`);
  const added = [
    ...list("block", [...block.purposes, ...block.names]),
    ...(agents && paths.length > 0 ? [`crawlers: { ${entries.join(", ")} }`] : paths),
    ...list("sitemaps", sitemaps),
    ...signals.map(
      ({ key, values }) =>
        `${key === "Content-Signal" ? "contentSignal" : "contentUsage"}: ${JSON.stringify(Object.fromEntries(values))}`,
    ),
    ...(license ? [`license: ${JSON.stringify(license)}`] : []),
  ];
  const unblocked = [...unblock.purposes, ...unblock.names];
  return sentences(
    msg("edit.generated"),
    added.length > 0 &&
      msg(
        "edit.policy-add",
        listed(
          added.map((line) => `\`${line}\``),
          10,
        ),
      ),
    unblocked.length > 0 && msg("edit.policy-unblock", listed(unblocked), JSON.stringify(unblocked.at(-1))),
  );
}
