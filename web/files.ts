/** Ways in and out: a file, a link, the local server, the clipboard. */
import { LARGEST_FILE, textOfFile } from "../src/editor/opening.ts";
import { button, byId, h } from "./dom.ts";
import { isLink, linkTo, textInLink } from "./link.ts";
import { word } from "./words.ts";
import type { Workbench } from "./workbench.ts";

const ENCODINGS = ["gbk", "big5", "windows-1251", "windows-1252", "shift_jis"] as const;

export function connectFiles(workbench: Workbench): void {
  const { editor, draft } = workbench;
  const picker = byId("file") as HTMLInputElement;
  const openFile = async (file: File | undefined): Promise<void> => {
    if (file && file.size > LARGEST_FILE) workbench.say(word("file.too-large", file.name));
    else if (file)
      openBytes(
        workbench,
        new Uint8Array(await file.arrayBuffer()),
        file.name === "robots.txt" ? word("origin.file") : file.name,
      );
    picker.value = "";
  };
  const copy = (text: string, done: string): Promise<void> =>
    Promise.resolve()
      .then(() => navigator.clipboard.writeText(text))
      .then(
        () => workbench.say(done),
        () =>
          workbench.say([
            word("copy.failed"),
            h("textarea", { value: text, readOnly: true, ariaLabel: word("copy.label") }),
          ]),
      );

  byId("open").onclick = () => picker.click();
  picker.onchange = () => openFile(picker.files?.[0]);
  addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  addEventListener("drop", (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    void openFile(event.dataTransfer.files[0]);
  });
  byId("copy").onclick = () => copy(editor.text, word("copy.done"));
  byId("share").onclick = async () => copy(await linkTo(editor.text), word("share.done"));
  byId("download").onclick = () => {
    const href = URL.createObjectURL(new Blob([editor.text.replaceAll("\n", draft.lineBreak)], { type: "text/plain" }));
    h("a", { href, download: "robots.txt" }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  };
  addEventListener("hashchange", () => openLink(workbench));
  void (isLink(location.hash) ? openLink(workbench) : openServed(workbench));
}

function openBytes(workbench: Workbench, bytes: Uint8Array, origin: string, encoding?: string): void {
  const opened = textOfFile(bytes, encoding);
  if (opened) {
    const remark = opened.convertedFrom && word("file.converted", opened.convertedFrom);
    workbench.load(opened.text, origin, remark);
    return;
  }
  const choices = ENCODINGS.flatMap((name) => {
    const sample = textOfFile(bytes, name)?.text.match(/[^\0-\x7F].{0,11}/)?.[0];
    return sample === undefined
      ? []
      : button([`${word(`encoding.${name}`)}: `, h("code", {}, sample)], () =>
          openBytes(workbench, bytes, origin, name),
        );
  });
  workbench.say(
    bytes.includes(0) ? word("file.binary") : [word("file.which-encoding"), h("span", { className: "row" }, choices)],
  );
}

async function openLink(workbench: Workbench): Promise<void> {
  const { hash } = location;
  if (!isLink(hash)) return;
  // Otherwise a reload would put the link's text over the edits made since.
  history.replaceState(null, "", location.pathname + location.search);
  workbench.draft.served = servedDigest() ?? "";
  await textInLink(hash).then(
    (text) => workbench.load(text, word("origin.link")),
    () => workbench.say(word("link.damaged")),
  );
}

/** `robotsmith web` puts this in the page when it has a file to give. */
const servedDigest = (): string | undefined => document.querySelector<HTMLMetaElement>('meta[name="source"]')?.content;

async function openServed(workbench: Workbench): Promise<void> {
  const digest = servedDigest();
  if (digest === undefined || digest === workbench.draft.served) return;
  const bytes = new Uint8Array(await (await fetch("source.txt")).arrayBuffer());
  if (textOfFile(bytes)) workbench.draft.served = digest;
  openBytes(workbench, bytes, word("origin.file"));
}
