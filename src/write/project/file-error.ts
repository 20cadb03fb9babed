import { getSystemErrorMap } from "node:util";
import { MessageError, msg, reasonOf, type Text, withoutPaths } from "../../messages/index.ts";

/** Describes a system error as "cannot read x: permission denied". */
export function fileError(
  action: "read" | "write" | "audit" | "read-urls" | "listen",
  name: Text,
  error: unknown,
): MessageError {
  const { errno = 0, code = "", syscall } = error as NodeJS.ErrnoException;
  const system = code === "EISDIR" ? "it is a folder" : syscall && getSystemErrorMap().get(errno)?.[1];
  const reason = system ? msg("system-error", code, system) : reasonOf(error);
  return new MessageError(msg(`cannot.${action}`, typeof name === "string" ? withoutPaths(name) : name, reason), {
    cause: error,
  });
}
