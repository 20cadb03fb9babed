/**
 * The comments in a generated file. They are in English on every machine, and their wording is part of the output:
 * a change to it makes `build --check` fail for every file that has it.
 */
import { COMMENTS } from "../edit/index.ts";

/** Why a group is there. */
export type GroupReason =
  | { readonly code: "star" | "own-rules" | "shared-rules" | "ignores-star" }
  | { readonly code: "blocked" | "allowed"; readonly purpose: string | undefined }
  | { readonly code: "follows"; readonly leader: string };

export function groupComment(reason: GroupReason): string {
  switch (reason.code) {
    case "star":
      return "# Every crawler that has no group of its own.";
    case "own-rules":
      return "# Rules of its own, without the shared ones.";
    case "shared-rules":
      return COMMENTS.copied;
    case "ignores-star":
      return "# A crawler like this ignores the group for *.";
    case "blocked":
      return reason.purpose ? `# Kept out: ${reason.purpose}.` : "# Kept out by name.";
    case "allowed":
      return reason.purpose ? `# Let in: ${reason.purpose}.` : "# Let in by name.";
    case "follows":
      return `# Without a group of its own, a crawler like this follows ${reason.leader}'s.`;
  }
}
