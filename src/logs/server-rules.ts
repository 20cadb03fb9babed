/** Server configuration that refuses the crawlers that disobey. */
import { crawlerNamed } from "../crawlers/directory.ts";
import { mayBeSearchEngine } from "../crawlers/search-families.ts";
import { type CrawlerActivity, disobeys } from "./tally.ts";

/**
 * Each refuses everything but robots.txt, which crawlers take for "no rules" when it answers 403. That is tested on
 * the request as it came, since a front controller rewrites the path. nginx and Apache limit the length of a line,
 * so each pattern has its own.
 */
const TEMPLATES = {
  nginx: (patterns: readonly string[]) => [
    "# Put this in the server block.",
    'set $refused_crawler "";',
    ...patterns.map((pattern) => `if ($http_user_agent ~* "${pattern}") { set $refused_crawler 1; }`),
    'if ($request_uri ~ "^/robots[.]txt([?]|$)") { set $refused_crawler ""; }',
    "if ($refused_crawler) { return 403; }",
  ],
  apache: (patterns: readonly string[]) => [
    "# Put this in the virtual host or in .htaccess, above any other RewriteRule. It needs mod_rewrite.",
    "RewriteEngine On",
    'RewriteCond %{THE_REQUEST} "!^[A-Z]+ /robots[.]txt[ ?]"',
    ...patterns.map(
      (pattern, at) => `RewriteCond %{HTTP_USER_AGENT} "${pattern}" [NC${at < patterns.length - 1 ? ",OR" : ""}]`,
    ),
    "RewriteRule ^ - [F]",
  ],
  caddy: (patterns: readonly string[]) => [
    "# Put this in the site block, above any other handle.",
    "@refused_crawler {",
    `\theader_regexp User-Agent "(?i)${patterns.join("|")}"`,
    "\tnot vars {http.request.orig_uri.path} /robots.txt",
    "}",
    "handle @refused_crawler {",
    "\trespond 403",
    "}",
  ],
};

export type Server = keyof typeof TEMPLATES;

/** A header is a stranger's text, so only a plain one may enter a server's configuration. */
const PLAIN_HEADER = /^[\w /;:,=@!.()+?&~-]{1,300}$/;

const literal = (text: string): string => text.replace(/[.()+?]/g, "[$&]");

export function serverRules(server: Server, crawlers: readonly CrawlerActivity[]): string {
  const [spared, patterns] = [new Set<string>(), new Set<string>()];
  let unfit = 0;
  for (const { name, header } of crawlers.filter(disobeys)) {
    const known = crawlerNamed(name);
    // Refusing one harms the site in its results, and would hit the real one along with impostors.
    if (mayBeSearchEngine(known ?? header)) spared.add(known?.name ?? name.replace(/[^\w .-]/g, "?"));
    else if (known) patterns.add(`(^|[^a-z0-9_/-])${literal(known.name)}([^a-z0-9_-]|$)`);
    // An unknown name, such as "bot", can be in anyone's header, so only its whole header is refused.
    else if (PLAIN_HEADER.test(header)) patterns.add(`^${literal(header)}$`);
    else unfit++;
  }
  const hasUnknown = [...patterns].some((pattern) => pattern.startsWith("^"));
  const lines = [
    ...[...spared].map((name) => `# Left out, as refusing a search engine harms the site in its results: ${name}`),
    ...(unfit > 0 ? [`# Left out, for odd characters in the header: ${unfit}`] : []),
    ...(hasUnknown ? ["# Some of these are not known here. Check that none is a search engine that you want."] : []),
    ...(patterns.size > 0 ? TEMPLATES[server]([...patterns]) : ["# There is no crawler to refuse."]),
  ];
  return `${lines.join("\n")}\n`;
}
