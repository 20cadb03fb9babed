import type { ListFault, RowFault } from "../urls/list.ts";
import type { OtherHosts } from "../urls/other-hosts.ts";
import { counted, listed, shortened } from "./phrases.ts";

const ROW_FAULTS: Readonly<Record<RowFault, string>> = {
  "not-a-url": 'is neither an absolute URL nor a path that starts with "/"',
  "not-utf-8": "is not UTF-8. Save the file as UTF-8",
  "several-urls": "may be one URL or several. Give each its own line, or write the separator as an escape, such as %2C",
  "trailing-text":
    "may be one URL, or a URL with something after it. Remove the rest, or write it with escapes, such as %20 for a space",
  "invisible-character": "holds an invisible character, which would count as part of the URL. Remove it",
  "extra-cells": "has more cells than the header, so its URL may be cut short. Put the URL in quotes",
  "sitemap-index": "is a sitemap that this index lists, and is not read. Give that sitemap instead, or the index's URL",
};

export const rowFaultText = (text: string, fault: RowFault): string => `"${shortened(text)}" ${ROW_FAULTS[fault]}`;

export function listFaultText(fault: ListFault): string {
  switch (fault.code) {
    case "no-such-column":
      return /^\d+$/.test(fault.column)
        ? `column ${fault.column} holds no URL`
        : `no column is headed "${fault.column}"`;
    case "table-or-list":
      return `every line holds "${fault.delimiter}" and there is no header. Pass --column 1 if this is a table, or --column line if each line is one URL`;
    case "several-columns":
      return "several columns hold URLs and there is no header. Choose one with --column, or add a header with URL above it";
    case "utf-16":
      return "it is UTF-16 without a byte order mark. Save it as UTF-8";
    case "not-text":
      return "it is not text";
    case "spreadsheet":
      return "it is a spreadsheet or an archive. Export it as CSV";
    case "too-long":
      return "a line is over the limit of a million characters, so it is no list of URLs";
    case "open-quote":
      return "a quote is never closed";
  }
}

export function otherHostsText({ count, found, expected }: OtherHosts): string {
  const [theirs, ours] = [found, expected].map((hosts) => listed([...hosts].map((host) => shortened(host, 60))));
  return `${counted(count, "URL is", "URLs are")} on ${theirs}, not on ${ours}. Each host has its own robots.txt, so these answers hold only if it serves this same file.`;
}
