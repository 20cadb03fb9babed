import { createReadStream, existsSync, type Stats } from "node:fs";
import {
  access,
  chmod,
  chown,
  constants,
  mkdir,
  open,
  readlink,
  realpath,
  rename,
  rm,
  stat,
  writeFile,
} from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { MessageError, messageError, msg } from "../../messages/index.ts";
import type { Source } from "../../model/analysis/index.ts";
import { readHead } from "../../parser/index.ts";
import { fileError } from "./file-error.ts";
import { withLock } from "./lock.ts";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
const MAX_LINKS = 40;
const MAX_ATTEMPTS = 100;

/** Another program has changed the file since it was read. */
export class ConflictError extends MessageError {}

/** The file as far as crawlers read it, or nothing if it does not exist. */
export async function readIfThere(path: string): Promise<Uint8Array | undefined> {
  if (!existsSync(path)) return undefined;
  return readHead(createReadStream(path)).catch((error) => {
    throw fileError("read", path, error);
  });
}

/**
 * Writes a whole file or nothing, and only in place of `old`, which is what `readIfThere` gave.
 * An existing file keeps its mode, owner and group, and a link stays a link.
 * The write-file-atomic package is not used, as it takes a short write on a full disk for success.
 */
export async function writeWhole(
  path: string,
  content: string | Uint8Array,
  old: Uint8Array | undefined,
): Promise<void> {
  await uninterrupted(async () => {
    const target = await realTarget(path);
    const stats = await stat(target).catch(() => undefined);
    if (stats && !stats.isFile()) throw messageError("not-regular-file");
    // Renaming would replace even a file that is marked read-only.
    await (stats ? access(target, constants.W_OK) : mkdir(dirname(target), { recursive: true }));
    await withLock(target, async () => {
      const now = await readIfThere(target);
      const isSame = now && old ? Buffer.compare(now, old) === 0 : now === old;
      if (!isSame) throw new ConflictError(msg("changed-meanwhile", path));
      await replaceFile(target, Buffer.from(content));
    });
  }).catch((error) => {
    throw error instanceof ConflictError ? error : fileError("write", path, error);
  });
}

/**
 * Rewrites a file with what `change` makes of it, and gives that result. If another program has written the file meanwhile,
 * it starts again from that version, so neither change is lost.
 */
export async function rewriteFile<Changed extends { readonly bytes: Uint8Array }>(
  source: Source,
  change: (source: Source) => Changed,
): Promise<Changed> {
  const path = source.path as string;
  for (let attempt = 1, current = source; ; attempt++) {
    const changed = change(current);
    try {
      if (Buffer.compare(changed.bytes, current.bytes) !== 0) await writeWhole(path, changed.bytes, current.bytes);
      return changed;
    } catch (error) {
      const bytes = error instanceof ConflictError && attempt < MAX_ATTEMPTS && (await readIfThere(path));
      if (!bytes) throw error;
      current = { ...source, bytes };
    }
  }
}

/** Where a path leads, also when it is a link to a file that does not exist yet. */
export async function realTarget(path: string): Promise<string> {
  let target = resolve(path);
  for (let links = 0; links <= MAX_LINKS; links++) {
    const folder = await realpath(dirname(target)).catch(() => dirname(target));
    const next = await readlink(target).catch(() => undefined);
    if (next === undefined) return join(folder, basename(target));
    target = resolve(folder, next);
  }
  throw messageError("link-loop");
}

async function replaceFile(target: string, content: Uint8Array): Promise<void> {
  const old = await stat(target).catch(() => undefined);
  const draft = join(dirname(target), `.robotsmith-${crypto.randomUUID()}`);
  try {
    await writeFile(draft, content, { flag: "wx", flush: true, mode: old?.mode });
    if (!old || (await canStandIn(draft, old))) return await rename(draft, target);
  } finally {
    await rm(draft, { force: true }).catch(() => {});
  }
  await overwrite(target, content);
}

/** Gives the draft the old file's owner, group and mode. Only a privileged user can give a file away. */
async function canStandIn(draft: string, { nlink, uid, gid, mode }: Stats): Promise<boolean> {
  if (nlink > 1) return false;
  try {
    await chown(draft, uid, gid);
  } catch {
    return false;
  }
  await chmod(draft, mode);
  return true;
}

/** For a file that a new one cannot stand in for. The draft has shown that there is room, and a failure is undone. */
async function overwrite(target: string, content: Uint8Array): Promise<void> {
  const file = await open(target, "r+");
  const put = async (bytes: Uint8Array): Promise<void> => {
    for (let at = 0; at < bytes.length; ) at += (await file.write(bytes, at, bytes.length - at, at)).bytesWritten;
    await file.truncate(bytes.length);
    await file.sync();
  };
  try {
    const old = await file.readFile();
    await put(content).catch((error) => put(old).then(() => Promise.reject(error)));
  } finally {
    await file.close();
  }
}

/** Puts off Ctrl+C until the work is done, so that no half-written file stays behind. */
async function uninterrupted(work: () => Promise<void>): Promise<void> {
  let received: NodeJS.Signals | undefined;
  const defer = (signal: NodeJS.Signals): void => {
    received = signal;
  };
  for (const signal of SIGNALS) process.on(signal, defer);
  try {
    await work();
  } finally {
    for (const signal of SIGNALS) process.off(signal, defer);
    if (received) process.kill(process.pid, received);
  }
}
