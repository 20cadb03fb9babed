/** Ways out: a download, the clipboard and a link. */

import { decodeStrictly } from "../src/model/syntax/index.ts";
import { toBytes } from "../src/parser/index.ts";
import { isUntouchedExample, LARGEST_FILE } from "./document/document.ts";
import { byId, h } from "./dom.ts";
import { sourceLabel } from "./labels.ts";
import { linkTo } from "./link.ts";
import { say } from "./notice.ts";
import { word } from "./words.ts";
import type { Workbench } from "./workbench.ts";

const isOnThisMachine = (): boolean =>
  /^(?:localhost|127\.[\d.]+|0\.0\.0\.0|\[::1\])$|\.localhost$/.test(location.hostname);

export function connectExporting(workbench: Workbench): void {
  const onClick = (id: string, send: (octets: string) => unknown): void => {
    byId(id).onclick = () => send(workbench.document.octets);
  };
  onClick("download", (octets) => {
    download(octets);
    const { document } = workbench;
    say(isUntouchedExample(document) ? word("download.example") : word("download.done", sourceLabel(document.source)));
  });
  onClick("copy", (octets) => {
    const text = decodeStrictly(octets);
    return text === undefined ? say(word("copy.not-utf-8")) : copy(text, word("copy.done"));
  });
  onClick("share", async (octets) =>
    octets.length > LARGEST_FILE
      ? say(word("share.too-large"))
      : copy(await linkTo(octets), isOnThisMachine() ? word("share.local") : word("share.done")),
  );
}

function download(octets: string): void {
  const href = URL.createObjectURL(new Blob([toBytes(octets) as BlobPart], { type: "text/plain" }));
  h("a", { href, download: "robots.txt" }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

async function copy(text: string, done: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    say(done);
  } catch {
    say([word("copy.failed"), h("textarea", { value: text, readOnly: true, ariaLabel: word("copy.label") })]);
  }
}
