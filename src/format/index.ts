import { RobotsFile } from "../analysis/robots-file.ts";
import { type Input, SIZE_LIMIT } from "../core/octets.ts";
import { whyNotFormattable } from "../edit/refusal.ts";
import { type Rewritten, rewrite } from "../edit/rewrite.ts";
import { isSafeRewrite } from "../edit/safety.ts";
import { STEPS } from "./layout.ts";

/**
 * The file in its canonical layout, as the type that came in, with every comment and every verdict kept.
 * One that is no robots.txt, is UTF-16 or is over the size limit is returned as it is.
 */
export function format<In extends Input>(input: In): Rewritten<In> {
  return rewrite(input, (octets) => {
    let file = new RobotsFile(octets);
    if (whyNotFormattable(file.document)) return octets;
    // Each step is taken only if it is proved safe, since old parsers give meaning to blank lines and to a byte order mark.
    for (let before = ""; before !== file.octets; ) {
      before = file.octets;
      for (const step of STEPS) {
        const next = new RobotsFile(step(file.document));
        if (next.octets !== file.octets && next.octets.length <= SIZE_LIMIT && isSafeRewrite(file, next)) file = next;
      }
    }
    return file.octets;
  });
}
