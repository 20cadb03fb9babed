import type { AuditFinding } from "../findings/finding.ts";
import type { Message, Text } from "../messages/message.ts";
import type { Bytes } from "../urls/streams.ts";

export type Resource =
  | {
      readonly kind: "content";
      readonly body: Bytes;
      readonly isHtml: boolean;
      readonly robotsHeader: string | undefined;
    }
  | { readonly kind: "redirect"; readonly target: string }
  /** `cause` completes "not read, because". */
  | { readonly kind: "skipped" | "failed"; readonly cause: Text };

/** A live site or a built folder. */
export interface Site {
  /** The origin that its pages and sitemaps use. */
  readonly origin: string;
  /** The same, unless it was only taken from the Sitemap lines. */
  readonly confirmedOrigin: string | undefined;
  /** Why the audit did not get the robots.txt that crawlers may get, if that is so. */
  readonly refusal: Message | undefined;
  /** Its robots.txt, empty if it has none. */
  readonly robots: Uint8Array;
  /** What is wrong with how that file is served. */
  readonly serving: readonly AuditFinding[];
  /** All its pages, where they can be listed. Otherwise they are found by following links from these. */
  readonly pages: readonly string[];
  readonly isListed: boolean;
  /** Never rejects. */
  open(url: string): Promise<Resource>;
  close(): Promise<void>;
}
