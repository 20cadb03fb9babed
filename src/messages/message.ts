import { en } from "./en/index.ts";
import { withoutPasswords } from "./secrets.ts";

/** How a message reads in one language: a fixed text, or a function of the message's arguments. */
export type Wording = string | ((...args: never[]) => string);
export type Wordings = Readonly<Record<string, Wording>>;

/** The shared messages of one language, by code. English defines the codes and their arguments. */
export type Catalogue = typeof en;
export type Code = keyof Catalogue;

/** A message, or text that is the same in every language, such as a path. */
export type Text = Message | string;

type Argument<Type> = Type extends string ? Text : Type extends readonly string[] ? readonly Text[] : Type;

/** Wherever a message takes text, it takes another message too. */
type ArgumentsOf<Entry> = Entry extends (...args: infer List) => string
  ? { [At in keyof List]: Argument<List[At]> }
  : [];

export type Arguments<C extends Code> = ArgumentsOf<Catalogue[C]>;

/**
 * Something to tell the user, before a language is chosen. It never holds the password of a URL.
 *
 * @example
 * const message = msg("did-you-mean", "Googlebot");
 * render(message, en); // 'Did you mean "Googlebot"?'
 */
export class Message {
  readonly code: string;
  readonly args: readonly unknown[];
  /** The English of a message that is not in the English catalogue. */
  readonly ownWording: Wording | undefined;

  constructor(code: string, args: readonly unknown[], ownWording?: Wording) {
    this.code = code;
    this.args = args.map((arg) => (typeof arg === "string" ? withoutPasswords(arg) : arg));
    this.ownWording = ownWording;
  }

  /** Two messages have the same key if they have the same code and arguments. */
  get key(): string {
    return JSON.stringify([this.code, this.args]);
  }

  /** JSON is in English on every machine. */
  toJSON(): string {
    return english(this);
  }
}

export function msg<C extends Code>(code: C, ...args: Arguments<C>): Message {
  return new Message(code, args);
}

/**
 * A `msg` that knows these English messages as well as the catalogue's. Other languages still look them up by code.
 *
 * @example
 * const msg = msgWith({ "too-long": (limit: number) => `This line is longer than ${limit} bytes` });
 * english(msg("too-long", 80)); // "This line is longer than 80 bytes"
 */
export function msgWith<Own extends Wordings>(own: Own) {
  return <C extends Code | (keyof Own & string)>(code: C, ...args: ArgumentsOf<(Own & Catalogue)[C]>): Message =>
    new Message(code, args, own[code]);
}

export function render(text: Text, catalogue: Wordings): string {
  if (typeof text === "string") return text;
  const entry = (catalogue[text.code] ?? text.ownWording) as string | ((...args: unknown[]) => string);
  return typeof entry === "string" ? entry : entry(...renderAll(text.args, catalogue));
}

export const english = (text: Text): string => render(text, en);

/** What a message says, in no language. An argument that is a message itself has this form too. */
export interface Coded {
  readonly code: string;
  readonly args: readonly unknown[];
}

export function coded({ code, args }: Message): Coded {
  const plain = (arg: unknown): unknown => {
    if (arg instanceof Message) return coded(arg);
    return Array.isArray(arg) ? arg.map(plain) : arg;
  };
  return { code, args: args.map(plain) };
}

export type Rendered<Value> = Value extends Message
  ? string
  : Value extends object
    ? { [Key in keyof Value]: Rendered<Value[Key]> } & (Value extends { message: Message } ? Coded : unknown)
    : Value;

/**
 * A copy of plain data, with each message in it rendered.
 * An object with a `message`, such as a finding, also gets that message's `code` and `args`.
 */
export function renderAll<Value>(value: Value, catalogue: Wordings): Rendered<Value> {
  const copyOf = (part: unknown): unknown => {
    if (part instanceof Message) return render(part, catalogue);
    if (Array.isArray(part)) return part.map(copyOf);
    if (typeof part !== "object" || part === null) return part;
    const entries = Object.entries(part).filter(([, each]) => each !== undefined);
    const copy = Object.fromEntries(entries.map(([key, each]) => [key, copyOf(each)]));
    return "message" in part && part.message instanceof Message ? { ...coded(part.message), ...copy } : copy;
  };
  return copyOf(value) as Rendered<Value>;
}
