/** From an intent to the smallest proved edit of an existing file. */

export { type Intent, readIntent } from "./intent.ts";
export { markedBlocksIn } from "./marked-blocks.ts";
export { notesOn } from "./notes.ts";
export { overruledBy } from "./overruled.ts";
export { applyIntent, type EditOptions, withFileNameInErrors } from "./plan.ts";
export { type Choices, startingPolicy } from "./starting-policy.ts";
export { stillBlockedAfter } from "./still-blocked.ts";
