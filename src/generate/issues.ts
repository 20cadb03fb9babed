import { z } from "zod";
import { didYouMean } from "../messages/phrases.ts";

type Issue = z.core.$ZodIssue;

const KINDS: Readonly<Record<string, string>> = {
  array: "a list, as in [a, b]",
  object: "a set of keys and values",
  record: "a set of keys and values",
  string: "text",
  number: "a number",
  boolean: "true or false",
};

/** Picks the most telling of a schema's complaints, and words it with its remedy. */
export function describeIssue(
  schema: z.ZodType,
  issues: readonly Issue[],
  data: unknown,
): { path: PropertyKey[]; message: string } {
  // A misspelt key also makes the right one missing.
  const issue = innermost(issues.find(({ code }) => code === "unrecognized_keys") ?? (issues[0] as Issue));
  const { path } = issue;
  const place = path.length > 0 ? z.core.toDotPath(path) : "the top level";

  if (issue.code === "unrecognized_keys") {
    const key = issue.keys[0] as string;
    const known = keysAt(schema, path);
    const hint = didYouMean(key, known) || (known.length < 20 ? ` The keys are ${known.join(", ")}.` : "");
    return { path: [...path, key], message: `Unknown key "${key}" in ${place}.${hint}` };
  }
  if (issue.code === "invalid_value") return { path, message: `${place} must be one of ${issue.values.join(", ")}.` };
  if (issue.code === "invalid_key")
    return { path, message: `${place}: ${sentence(issue.issues[0]?.message ?? issue.message)}` };
  if (issue.code !== "invalid_type" && issue.code !== "invalid_union")
    return { path, message: `${place}: ${sentence(issue.message)}` };

  const value = path.reduce<unknown>(
    (parent, key) => (parent as Record<PropertyKey, unknown> | undefined)?.[key],
    data,
  );
  if (value === undefined) return { path, message: `${place} is missing.` };
  const expected = (issue.code === "invalid_type" ? [issue] : issue.errors.flat()).flatMap((each) =>
    each.code === "invalid_type" ? (KINDS[each.expected] ?? each.expected) : [],
  );
  return { path, message: `${place} must be ${[...new Set(expected)].join(", or ") || "written another way"}.` };
}

const sentence = (text: string): string => (/[.?]$/.test(text) ? text : `${text}.`);

/** In a union, the complaint of the one form that the value has. */
function innermost(issue: Issue): Issue {
  if (issue.code !== "invalid_union") return issue;
  const inner = issue.errors.flat().find(({ code, path }) => path.length > 0 || code !== "invalid_type");
  return inner ? innermost({ ...inner, path: [...issue.path, ...inner.path] }) : issue;
}

function keysAt(schema: z.core.SomeType, path: readonly PropertyKey[]): string[] {
  const [step, ...rest] = path;
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodNullable || schema instanceof z.ZodReadonly)
    return keysAt(schema.unwrap(), path);
  if (schema instanceof z.ZodUnion) return schema.options.flatMap((option) => keysAt(option, path));
  if (schema instanceof z.ZodArray) return keysAt(schema.element, rest);
  if (schema instanceof z.ZodRecord) return keysAt(schema.valueType, rest);
  if (!(schema instanceof z.ZodObject)) return [];
  return step === undefined ? Object.keys(schema.shape) : keysAt(schema.shape[String(step)], rest);
}
