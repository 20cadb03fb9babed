import { RobotsFile } from "../../model/analysis/index.ts";
import { type DirectoryOptions, directoryFor } from "../../model/crawlers/index.ts";
import type { Input } from "../../parser/index.ts";
import { type Rewritten, rewrite } from "../../write/edit/index.ts";
import {
  applyIntent,
  type EditOptions,
  type Intent,
  readIntent,
  withFileNameInErrors,
} from "../../write/intent/index.ts";

export { MessageError } from "../../messages/index.ts";
export type { Intent };

/**
 * The file with the smallest edit that does what is asked, as the type that came in.
 * Throws, with the cause, unless it is proved in every major dialect that this holds and that nothing else changed.
 *
 * @example
 * edit("User-agent: *\nDisallow: /admin/\n", { block: ["ai-training"], disallow: ["/drafts/"] });
 */
export function edit<In extends Input>(
  input: In,
  intent: Intent = {},
  options: DirectoryOptions & Pick<EditOptions, "expect"> = {},
): Rewritten<In> {
  const file = RobotsFile.from(input, directoryFor(options));
  const checked = readIntent(intent, file.directory);
  const edited = withFileNameInErrors("robots.txt", () => applyIntent(file, checked, { expect: options.expect }));
  return rewrite(input, () => edited.octets);
}
