import { mkdir, rm, stat } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { setTimeout } from "node:timers/promises";

/** A lock is held for one write. One that is older than this, in milliseconds, was left by a process that was killed. */
const STALE_AFTER = 10_000;

/** Makes processes take turns at a file. The lock is a folder beside it, since creating one is atomic on every file system. */
export async function withLock(path: string, work: () => Promise<void>): Promise<void> {
  const lock = join(dirname(path), `.${basename(path)}.robotsmith-lock`);
  const release = (): Promise<void> => rm(lock, { recursive: true, force: true });
  while (!(await isCreated(lock))) {
    const held = await stat(lock).catch(() => undefined);
    await (held && Math.abs(Date.now() - held.mtimeMs) > STALE_AFTER ? release() : setTimeout(10));
  }
  await work().finally(release);
}

const isCreated = (folder: string): Promise<boolean> =>
  mkdir(folder).then(
    () => true,
    (error) => (error.code === "EEXIST" ? false : Promise.reject(error)),
  );
