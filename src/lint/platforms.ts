import type { Document } from "../syntax/document.ts";

/** The hosted platforms that write a site's robots.txt for it, by the comment that they start it with. */
const HEADINGS = { shopify: /^# we use Shopify/i, squarespace: /^# Squarespace Robots/i };

export function isWrittenBy(platform: keyof typeof HEADINGS, { lines }: Document): boolean {
  return lines.slice(0, 3).some(({ comment }) => HEADINGS[platform].test(comment));
}
