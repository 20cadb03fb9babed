import { counted, numeral, plural } from "./grammar.ts";

export const audit = {
  "missing-file.help": "If that is intended, add a file that allows everything and names the sitemap.",
  "missing-file": (cause: string) => `${cause}, so crawlers can crawl everything`,
  "misnamed-file": "Crawlers ask only for robots.txt, with exactly that spelling and in lower case",
  "file-in-subfolder": "No crawler reads a robots.txt in a subfolder",
  "file-in-subfolder.help":
    "If that subfolder is the root of the site, audit it instead. Otherwise move the rules to /robots.txt, with the folder in front of each path.",
  "error-status.help": "Serve the file with status 200, or answer 404.",
  "redirect-chain": (count: number) => `robots.txt is reached through ${count} redirects`,
  "redirect-chain.elsewhere": "robots.txt redirects to something else",
  "redirect-chain.help": "Serve it directly. Crawlers need to follow only five redirects.",
  "wrong-content-type": (type: string) => `robots.txt is served as ${type}`,
  "wrong-content-type.none": "robots.txt is served without a Content-Type",
  "wrong-content-type.help": "RFC 9309 asks for text/plain. Send `Content-Type: text/plain; charset=utf-8`.",
  "missing-file.folder": "The folder has no robots.txt",
  "unread.outside-folder": "they are not in this folder",
  "unread.no-such-file": "there is no such file in the folder",
  "audit.needs-origin": "a folder needs --origin, the address that it will be served at, such as https://example.com",
  "blocked-sitemap-url": (count: number) => `${counted(count, "sitemap URL is", "sitemap URLs are")} blocked`,
  "blocked-sitemap-url.help":
    "The sitemap asks for these to be crawled. Make the rule narrower, or take them out of the sitemap.",
  "prefix-catches-sibling": (count: number, pattern: string) =>
    `${counted(count, "sitemap URL is", "sitemap URLs are")} blocked only for starting with the same letters as ${pattern}`,
  "prefix-catches-sibling.help": (rules: string) => `To block just that page and what is below it, write ${rules}.`,
  "banned-engine": (count: number) =>
    `${counted(count, "sitemap URL is", "sitemap URLs are")} blocked, by a rule that blocks the whole site`,
  "banned-engine.help": "That is fine if you want to block this search engine.",
  "redirect-to-blocked": (count: number) =>
    `${counted(count, "sitemap URL redirects", "sitemap URLs redirect")} to a blocked URL`,
  "redirect-to-blocked.help":
    "Crawlers cannot follow the redirect. Make the rule narrower, or take the old address out of the sitemap.",
  "unseen-noindex": (count: number) => `The noindex of ${counted(count, "blocked page")} is never seen`,
  "unseen-noindex.help":
    "A crawler must fetch a page to see its noindex, and can index a blocked URL without doing so. Allow these pages, and keep the noindex.",
  "linked-but-blocked": (count: number) =>
    `${counted(count, "blocked URL is", "blocked URLs are")} linked from allowed pages, and can still be indexed`,
  "linked-but-blocked.help":
    "Blocking stops crawling, not indexing. To keep them out of results, allow them and add noindex, or put them behind a login.",
  "blocked-assets.on-site": (count: number) =>
    `${counted(count, "script or stylesheet", "scripts or stylesheets")} that allowed pages need ${plural(count, "is", "are")} blocked`,
  "blocked-assets.on-site-help":
    "Search engines render the pages without them. Make the rule narrower, or add a longer Allow for these files.",
  "blocked-image": (count: number) =>
    `${counted(count, "image")} on allowed pages ${plural(count, "is", "are")} blocked`,
  "blocked-image.help":
    "They are missing from image search and from the rendered page. Make the rule narrower, unless that is intended.",
  "unread.disallowed":
    "robots.txt blocks them, so their content, such as a noindex, is unknown. The site's owner can pass --look-behind",
  "unread.unreachable": "their robots.txt could not be fetched",
  "unread.private": "they are on a private address",
  "unread.delay": (seconds: number) => `robots.txt asks for more than ${seconds} s between requests`,
  "unread.paused": "the server asked for a long pause",
  "unread.timeout": "there was no answer in time",
  "unread.slow-body": "the body took too long",
  "audit.unreachable": (origin: string, reason: string) => `cannot reach ${origin}: ${reason}`,
  "unreadable-sitemap.help": "Serve it as XML or text with status 200, or remove the reference to it.",
  "sitemap-over-limit.help":
    "Split it into files of at most 50,000 URLs and 50 MiB, and list those in a sitemap index.",
  "foreign-sitemap.help": "List absolute URLs of this site. For a copy of a site at another address, pass --origin.",
  "sitemap-loop.help": "In an index, list only sitemaps of pages.",
  "unread.undeclared-host": "they are on a host that robots.txt does not declare",
  "unread.redirects": "it redirects too often",
  "gap.other-origin": "Sitemap URLs are on another origin, to which this robots.txt does not apply",
  "gap.relative": "Sitemap entries are not absolute URLs",
  "sitemap-loop": "A sitemap index leads back to itself",
  "gap.sitemap-limit": (most: number) => `Sitemaps were not read, because the audit stops at ${numeral(most)}`,
  "gap.sitemaps": (cause: string) => `Sitemaps were not read, because ${cause}`,
  text: (text: string) => text,
  "sitemap-over-limit.entries": "A sitemap has over 50,000 entries",
  "sitemap-over-limit.size": "A sitemap is over 50 MiB, and the rest was not read",
  "unreadable-sitemap": (reason: string) => `A sitemap cannot be read: ${reason}`,
  "foreign-sitemap": (origin: string) => `No sitemap lists a URL of ${origin}`,
  "no-page-read": "No page could be read, so the site is not checked",
  "no-page-read.help": 'The causes are listed under "Not checked".',
  "gap.various": "Other URLs were not read, for various reasons",
  "gap.redirect": "Pages redirect to another origin, which needs its own audit",
  "gap.pages": (cause: string) => `Pages were not read, because ${cause}`,
  "gap.page-limit": (most: number) =>
    `Pages were found but not read, because the audit stops at ${numeral(most)}. --max-pages raises that`,
  "gap.encoding": "Pages that are not UTF-8 have links or assets with non-ASCII URLs, which were not checked",
  "log.utf-16": "it is UTF-16. Save it as UTF-8",
  "verify.private": "Some requests come from addresses that are not public, such as a proxy's, and cannot be verified.",
  "verify.dns": "Some DNS look-ups failed, so those crawlers stay unverified.",
  "verify.no-ranges": "it lists no ranges",
  "verify.ranges": (url: string, reason: string) => `The address ranges at ${url} could not be read: ${reason}.`,
};
