import { z } from "zod";
import { looksLikeSeveral } from "../urls/address.ts";
import { describeIssue } from "./issues.ts";
import { faultInListedName, faultInName } from "./names.ts";
import { escapePattern } from "./patterns.ts";

/** Text in which `findFault` finds nothing. No value may break out of its line. */
export function checkedText(findFault: (value: string) => string | undefined | false) {
  return z.string().superRefine((value, context) => {
    const hasControl = /[\p{Cc}\p{Zl}\p{Zp}\p{Cs}\u200B\uFEFF]/u.test(value);
    const message = hasControl ? "A value must be one line, with no control or invisible character" : findFault(value);
    if (message) context.addIssue({ code: "custom", message });
  });
}

export function faultInPath(path: string): string | undefined {
  if (/^https?:\/\//i.test(path)) return "Write only the path, without the scheme and host";
  if (!/^[/*]/.test(path)) return `A path starts with "/", as in "/${path}"`;
  return faultInListItem(path);
}

/** YAML takes a missing comma or a wrong indent for part of one item. */
export function faultInListItem(item: string): string | undefined {
  if (/\s$/.test(item)) return "Remove the space at the end, or write it as %20";
  return looksLikeSeveral(item)
    ? "This looks like several paths. Give each as an item of its own, and mind the indent and the kind of comma"
    : undefined;
}

const path = checkedText(faultInPath);
const section = checkedText(
  (value) => faultInPath(value) ?? (/[*$?]|^\/+$/.test(value) && 'A section is a plain path such as "/admin"'),
);
const parameter = checkedText(
  (name) => !/^[^\s=&?#,，、；]+$/.test(name) && 'Write only the name of one parameter, as in "sort"',
);
const fileType = checkedText((type) => !/^(?:\*?\.)?\w[\w.]*$/.test(type) && 'Write only the extension, as in "pdf"');
const url = checkedText(
  (value) =>
    !(/^https?:\/\/[^\s/][^#]*$/i.test(value) && URL.canParse(value) && !/\shttps?:/i.test(value)) &&
    'Write an absolute URL with no "#", as in "https://example.com/sitemap.xml"',
);
const extraValue = checkedText((value) =>
  !/^[!-~](?:[ -~]*[!-~])?$/.test(value) || value.includes("#") ? 'Write it in ASCII, with no "#"' : undefined,
);
const list = <Item extends z.ZodType>(item: Item) => z.array(item).readonly().optional();
const yesOrNo = z.union([z.boolean(), z.enum(["yes", "no", "y", "n"])]).optional();

/** In seconds. */
export const LONGEST_DELAY = 86_400;

export const GROUP_EXTRAS = ["Request-rate", "Visit-time", "Content-Signal", "Content-Usage", "License"] as const;
export const FILE_EXTRAS = ["Host", "Indexpage", "Clean-param", "Sitemap"] as const;
const extras = (keys: readonly string[]) =>
  z
    .strictObject(Object.fromEntries(keys.map((key) => [key, list(extraValue)])))
    .optional()
    .describe("Further lines, written as they are given");

const paths = {
  disallow: list(path).describe("Closes every URL that starts so. * is any text, and a final $ is the end."),
  allow: list(path).describe("Exceptions. The longest matching pattern wins."),
};

const rules = {
  ...paths,
  disallowSections: list(section).describe("Closes a page and all below it, but not its siblings"),
  disallowParams: list(parameter).describe("Closes URLs with one of these query parameters, wherever it stands"),
  disallowTypes: list(fileType).describe("Closes files with one of these extensions"),
  crawlDelay: z.number().min(0).max(LONGEST_DELAY).optional().describe("Seconds between requests"),
};

/** Allow would win the tie, and the ban would silently do nothing. */
function refuseContradictions(
  { allow = [], disallow = [] }: { [Key in keyof typeof paths]?: readonly string[] | undefined },
  context: z.RefinementCtx,
): void {
  const closed = new Set(disallow.map(escapePattern));
  const at = allow.findIndex((pattern) => closed.has(escapePattern(pattern)));
  if (at !== -1)
    context.addIssue({
      code: "custom",
      path: ["allow", at],
      message: `"${allow[at]}" is closed by "disallow" or "block" too. Remove one of the two`,
    });
}

const crawlerRules = z
  .strictObject({
    ...rules,
    inherit: z.boolean().optional().describe("false leaves the shared rules out"),
    extra: extras(GROUP_EXTRAS),
  })
  .superRefine(refuseContradictions);

const cleanParam = z.union([
  parameter,
  z.strictObject({ params: z.array(parameter).min(1).readonly(), path: path.optional() }),
]);

export const policySchema = z
  .strictObject({
    ...rules,
    block: list(checkedText((name) => (name === "*" ? undefined : faultInListedName(name)))).describe(
      'Purposes or names to keep out altogether, or ["*"] for all',
    ),
    only: z
      .array(checkedText(faultInListedName))
      .min(1, 'An empty list would keep everyone out. To do that, write block: ["*"]')
      .readonly()
      .optional()
      .describe("Purposes or names to let in. All others are kept out."),
    crawlers: z
      .record(checkedText(faultInName), crawlerRules.nullable())
      .optional()
      .describe("Rules for a name or a purpose, on top of the shared ones"),
    bindAll: z.boolean().optional().describe("Also writes a group for each known crawler that ignores *"),
    keepFallbacks: z
      .boolean()
      .optional()
      .describe("Lets a crawler follow another operator's group, as Applebot does Googlebot's"),
    sitemaps: list(url),
    cleanParams: list(cleanParam).describe("Parameters that do not change a page, for Yandex"),
    contentSignal: z
      .strictObject({ search: yesOrNo, "ai-input": yesOrNo, "ai-train": yesOrNo })
      .optional()
      .describe("Cloudflare's usage signal"),
    contentUsage: z
      .strictObject({ search: yesOrNo, "ai-use": yesOrNo, "train-ai": yesOrNo })
      .optional()
      .describe("The IETF draft's usage signal"),
    license: url.optional().describe("The URL of an RSL licence"),
    aiTrainingUsage: z
      .strictObject(paths)
      .superRefine(refuseContradictions)
      .optional()
      .describe("The draft __usage_ai-training group"),
    extra: extras([...GROUP_EXTRAS, ...FILE_EXTRAS]),
  })
  .superRefine(({ allow, disallow = [], block }, context) =>
    refuseContradictions({ allow, disallow: block?.includes("*") ? [...disallow, "/"] : disallow }, context),
  );

/** What an owner wants of a robots.txt. */
export type Policy = z.infer<typeof policySchema>;
export type CrawlerRules = z.infer<typeof crawlerRules>;

export class PolicyError extends Error {
  override readonly name = "PolicyError";
}

export function checkPolicy(policy: unknown): Policy {
  const result = policySchema.safeParse(policy ?? null);
  if (result.success) return result.data;
  throw new PolicyError(describeIssue(policySchema, result.error.issues, policy).message);
}
