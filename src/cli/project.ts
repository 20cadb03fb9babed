import { existsSync, readdirSync } from "node:fs";
import { dirname, isAbsolute, join, resolve } from "node:path";
import { type LoadedConfig, loadConfig, nearestConfig } from "./load-config.ts";
import { noticeOnce } from "./output.ts";

const SERVED_FOLDERS = ["public", "static"];

/** Where a project's robots.txt is or belongs: as configured, where it already is, or in the folder that is served as it is. */
export function robotsPathOf({ path, config: { output } }: LoadedConfig): string {
  const project = dirname(path ?? ".");
  if (output !== undefined) return isAbsolute(output) ? output : join(project, output);
  const served = SERVED_FOLDERS.map((name) => join(project, name)).find((folder) => existsSync(`${folder}/`));
  return join(dirname(findRobotsTxt(project) ?? join(served ?? project, "robots.txt")), "robots.txt");
}

/** The file that the project's configuration names, or else one in a usual place, or else the one that it builds. */
export async function projectRobotsTxt(folder: string): Promise<string | undefined> {
  const usual = findRobotsTxt(folder);
  const configPath = nearestConfig(folder);
  const isOwn = configPath !== undefined && resolve(dirname(configPath)) === resolve(folder);
  if (!isOwn && (usual !== undefined || folder !== ".")) return usual;
  const built = robotsPathOf(await loadConfig(configPath));
  return existsSync(built) ? built : usual;
}

/** Where Next.js, Astro, SvelteKit, Hugo and Shopify keep what makes their robots.txt. */
const GENERATORS = [
  ...["app", "src/app"].flatMap((app) => ["robots.ts", "robots.js", "robots.txt"].map((name) => `${app}/${name}`)),
  ...["src/pages/robots.txt.ts", "src/pages/robots.txt.js", "src/routes/robots.txt"],
  ...["layouts/robots.txt", "templates/robots.txt.liquid"],
];

/** The framework's own source of a robots.txt in the current folder, if it has one. */
export const frameworkRobotsTxt = (): string | undefined => GENERATORS.find((path) => existsSync(path));

/** Finds one in the wrong letter case too, so that the linter can say so. */
function findRobotsTxt(project: string): string | undefined {
  const folders = [".", ...SERVED_FOLDERS]
    .map((folder) => join(project, folder))
    .filter((folder) => existsSync(`${folder}/`));
  const files = folders.flatMap((folder) => readdirSync(folder).map((name) => ({ name, path: join(folder, name) })));
  const [first, second] = files.filter(({ name }) => name === "robots.txt");
  if (first && second)
    noticeOnce(
      `note: there is both ${first.path} and ${second.path}. Unless "output" says otherwise, the first is used.`,
    );
  return (first ?? files.find(({ name }) => /^robots?\.txt$/i.test(name)))?.path;
}
