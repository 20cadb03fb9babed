import { existsSync } from "node:fs";
import { basename, dirname, resolve, sep } from "node:path";
import { messageError } from "../../messages/index.ts";
import type { Notices, Outcome } from "../../model/findings/index.ts";
import { type Config, withSections } from "../../write/config/index.ts";
import {
  CONFIG_NAME,
  CONFIG_NAMES,
  nearestConfig,
  type Project,
  readConfig,
  readIfThere,
  readProject,
  robotsPathOf,
} from "../../write/project/index.ts";
import { STDIO } from "./io.ts";
import type { PreviewFlags } from "./preview.ts";
import { isPreview, writeOrPreview } from "./preview.ts";
import type { Terminal } from "./terminal.ts";

export interface PolicyFile {
  readonly path: string;
  readonly project: Project;
  /** Sets these sections and keeps the rest. The remarks go at the end, as comments. */
  save(sections: Config, remarks?: readonly string[]): Promise<Outcome>;
}

/** The configuration that is about to get a policy: by default this folder's. Refuses to replace a policy, unless forced. */
export async function openForPolicy(
  given: string | undefined,
  flags: PreviewFlags & { readonly force?: boolean },
  terminal: Terminal,
): Promise<PolicyFile> {
  const path = given ?? CONFIG_NAMES.find(existsSync) ?? CONFIG_NAME;
  const isThere = path !== STDIO && existsSync(path);
  if (path !== STDIO && !isThere) await refuseToShadow(path, terminal.notices);
  const old = isThere ? await readIfThere(path) : undefined;
  const project = isThere ? await readProject(path) : { configPath: path };
  if (project.policy && !flags.force && !isPreview(flags)) throw messageError("policy-exists", path);
  return {
    path,
    project,
    async save(sections, remarks) {
      const yaml = withSections(isThere ? (await readConfig(path)).text : undefined, sections, remarks);
      return path === STDIO
        ? terminal.print(yaml).then(() => "pass")
        : writeOrPreview(path, yaml, old, flags, terminal);
    },
  };
}

/** A new configuration must not hide the expectations and settings of one that is in use. */
async function refuseToShadow(path: string, notices: Notices): Promise<void> {
  const folder = dirname(path);
  const name = basename(path);
  if (/^robots?\.txt$/i.test(name)) throw messageError("not-a-config-path", path);
  const current = CONFIG_NAMES.includes(name) ? nearestConfig(folder, notices) : undefined;
  if (current === undefined) return;
  const isBeside = resolve(dirname(current)) === resolve(folder);
  const served = resolve(robotsPathOf(await readProject(current), notices));
  // A project further up whose file is elsewhere is another site, as in a monorepo.
  if (isBeside || served.startsWith(resolve(folder) + sep)) throw messageError("config-applies", current, path);
}
