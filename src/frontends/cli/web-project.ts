import { createHash } from "node:crypto";
import { existsSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { CATALOGUES, messageError, msg, reasonOf, render } from "../../messages/index.ts";
import type { Source } from "../../model/analysis/index.ts";
import { Notices } from "../../model/findings/index.ts";
import { SIZE_LIMIT, toOctets } from "../../parser/index.ts";
import { type Readable, readSource } from "../../site/sources/index.ts";
import {
  ConflictError,
  fileError,
  findProject,
  type Project,
  projectRobotsTxt,
  readIfThere,
  refuseBesideFramework,
  refuseToReplace,
  robotsPathOf,
  writeWhole,
} from "../../write/project/index.ts";
import type { ServedProject, ServedSource, Translations } from "../editor/index.ts";
import type { ProjectFlags } from "./open.ts";

export function translationsOf(error: unknown): Translations {
  const all = Object.entries(CATALOGUES).map(([language, catalogue]) => [language, render(reasonOf(error), catalogue)]);
  return Object.fromEntries(all);
}

const digestOf = (bytes: Uint8Array | undefined): string =>
  bytes ? createHash("sha256").update(bytes).digest("hex") : "none";

/** The source and the configuration behind the workbench. A file and the configuration are read afresh each time. */
export class WebProject {
  /** The file to save to, which need not exist yet. */
  readonly #path: string | undefined;
  readonly #configPath: string | undefined;
  readonly #engines: ProjectFlags["engines"];
  /** A site's file or standard input, with the time at which it was read. */
  #copy: { source: Source; time: number } | undefined;
  /** Why the site's file could not be fetched the last time. */
  #fetchFault: Translations | undefined;

  private constructor(path: string | undefined, source: Source | undefined, { config, engines }: ProjectFlags) {
    this.#path = path;
    this.#configPath = config;
    this.#engines = engines;
    this.#copy = source && path === undefined ? { source, time: Date.now() } : undefined;
  }

  /** Throws if the source or the configuration cannot be read. */
  static async open(given: Readable | undefined, flags: ProjectFlags, notices: Notices): Promise<WebProject> {
    const { config } = flags;
    const usual = given === undefined ? await projectRobotsTxt(".", config, notices) : undefined;
    const wanted = given ?? (usual !== undefined && existsSync(usual) ? usual : undefined);
    const source = wanted === undefined ? undefined : withinLimit(await readSource(wanted, { config }, notices));
    const project = await findProject({ config, robotsPath: source?.path }, notices);
    return new WebProject(source ? source.path : (usual ?? robotsPathOf(project, notices)), source, flags);
  }

  get id(): string {
    return this.#copy?.source.origin ?? resolve(this.#path ?? ".");
  }

  async read(): Promise<ServedProject> {
    let [configFault, sourceFault]: (Translations | undefined)[] = [];
    const place = { config: this.#configPath, robotsPath: this.#path };
    const { configPath, output, policy, ...lint } = await findProject(place, new Notices()).catch((error): Project => {
      configFault = translationsOf(error);
      return {};
    });
    const bytes = await this.bytes().catch((error) => {
      sourceFault = translationsOf(error);
    });
    const source = sourceFault ? undefined : this.#sourceWith(bytes ?? undefined);
    return {
      id: this.id,
      source,
      octets: bytes ? toOctets(bytes) : undefined,
      version: JSON.stringify([source, digestOf(bytes ?? undefined)]),
      lint: { ...lint, engines: this.#engines ?? lint.engines },
      configFault,
      sourceFault: sourceFault ?? this.#fetchFault,
    };
  }

  async bytes(): Promise<Uint8Array | undefined> {
    if (this.#path === undefined) return this.#copy?.source.bytes;
    if (!existsSync(this.#path)) return undefined;
    // As a source, a folder would stand for the robots.txt inside it.
    if (statSync(this.#path).isDirectory()) throw fileError("read", this.#path, { code: "EISDIR" });
    return withinLimit(await readSource(this.#path, {}, new Notices())).bytes;
  }

  async fetchAgain(): Promise<void> {
    const origin = this.#copy?.source.origin;
    if (!origin) return;
    try {
      this.#copy = { source: withinLimit(await readSource(origin, {}, new Notices())), time: Date.now() };
      this.#fetchFault = undefined;
    } catch (error) {
      this.#fetchFault = translationsOf(error);
    }
  }

  /** Writes the whole file or nothing, and only over the version with this digest. */
  async save(bytes: Uint8Array, digest: string): Promise<void> {
    const path = this.#path;
    if (path === undefined) throw messageError("web.no-file");
    if (bytes.length > SIZE_LIMIT) throw messageError("web.too-large-to-save");
    if (!existsSync(path)) refuseBesideFramework(path);
    await refuseToReplace(path, this.#configPath);
    const now = await readIfThere(path);
    if (digestOf(now) !== digest) throw new ConflictError(msg("web.changed-on-disk", path));
    await writeWhole(path, bytes, now);
  }

  #sourceWith(bytes: Uint8Array | undefined): ServedSource {
    if (this.#path !== undefined)
      return { kind: "disk", name: this.#path, path: resolve(this.#path), digest: digestOf(bytes) };
    const { source, time } = this.#copy as { source: Source; time: number };
    return source.origin
      ? { kind: "site", origin: source.origin, time, isMissing: source.isMissing === true }
      : { kind: "file", name: source.name };
  }
}

function withinLimit(source: Source): Source {
  if (source.bytes.length > SIZE_LIMIT) throw messageError("web.too-large", source.name);
  return source;
}
