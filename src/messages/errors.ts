import { type Arguments, type Code, english, Message, msg, type Text } from "./message.ts";

/** An error that can be shown in any language. Its own `message` is in English. */
export class MessageError extends Error {
  readonly reason: Message;

  constructor(reason: Message, options?: ErrorOptions) {
    super(english(reason), options);
    this.reason = reason;
  }
}

export function messageError<C extends Code>(code: C, ...args: Arguments<C>): MessageError {
  return new MessageError(msg(code, ...args));
}

/** What to tell the user about any error. One from the system or a library is known by its code. */
export function reasonOf(error: unknown): Text {
  if (!(error instanceof Error)) return String(error);
  if ("reason" in error && error.reason instanceof Message) return error.reason;
  const code = "code" in error && typeof error.code === "string" ? error.code : error.name;
  return msg("system-error", code, error.message);
}
