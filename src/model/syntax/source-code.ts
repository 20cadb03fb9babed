/** Recognises the templates, programs and configuration that make a robots.txt, and are not one themselves. */
import { type Document, firstLine, isEmpty, isRule, type Line } from "./document.ts";
import { textOf } from "./edits.ts";
import { intendedDirective } from "./intent.ts";

export type SourceKind = "template" | "code" | "configuration";

export interface SourceSign {
  readonly kind: SourceKind;
  /** The first line that shows it. */
  readonly line: Line;
}

/** A downloaded file is often named after its host, so an extension that is also a country's domain needs `robots` before it. */
const EXTENSIONS: readonly [SourceKind, RegExp][] = [
  [
    "template",
    /\.(?:liquid|j2|jinja2?|njk|twig|erb|ejs|hbs|handlebars|mustache|tm?pl|gotmpl|template|ftl|vm|h?eex|mako|latte|isml|haml|slim|pug|jsp|tt2)$|robots[\w.-]*\.(?:in|tt)$/i,
  ],
  [
    "code",
    /\.(?:[cm]?[jt]sx?|astro|php|phtml|rb|go|java|kt|cs|cshtml|razor|aspx|ashx|exs?|lua|ps1|vcl|sql|diff|patch)$|robots[\w.-]*\.(?:py|rs|sh|pl|tf|md)$/i,
  ],
  ["configuration", /\.(?:ya?ml|json|toml|ini|conf|config|htaccess|http)$|(?:Caddy|Docker|Make)file(?:\.\w+)?$/i],
];

const TEMPLATE_LOGIC = new RegExp(
  [
    // Liquid, Jinja, Twig and Django
    String.raw`\{%[-+~ \t]|\{%(?:if|else|end|for|block)|^[ \t]*\{#`,
    // Hugo, Go, Helm and Handlebars
    String.raw`\{\{[-~ ]{0,3}(?:(?:if|else|end|range|with|define|block)\b|[#/^>!])`,
    // ColdFusion
    "</?cf(?:if|else|output|set|loop)",
    // ERB, EJS, ASP, JSP and PHP
    String.raw`<%[-=@#_ \t]|<%$|<%(?:if|else|end)|<\?(?:php|=|[ \t]|$)`,
    // Template Toolkit, Mako, Haml, and the tags of JSP and Fluid
    String.raw`\[%[-+ ]|^[ \t]*[-%] ?(?:if|else|elif|endif|unless|for)\b|</?[a-z]{1,9}:(?:if|when|choose|else|then|for)`,
    // Blade, Razor, Smarty, FreeMarker, Velocity, Terraform and server-side includes
    String.raw`^[ \t]*(?:@(?:if|else|end|for|env|production|unless|\{)|\{/?(?:if|else|foreach)\b|</?#|#(?:if|foreach) ?\(|%\{|<!--#)`,
  ].join("|"),
);

const PLACEHOLDER = new RegExp(
  [
    String.raw`\{\{.{1,200}?\}\}|[$#]\{[^}]{1,200}\}|\{\$\w[^}]{0,200}\}|\$\(\w{1,80}\)|%\(\w{1,80}\)s|\[\[[~+*$!][^\]]{1,80}\]\]`,
    // Names in capitals, as shells and build tools have them.
    String.raw`(?:%|@|__|(?<![^/ \t])\$)[A-Z]{2,40}(?:_[A-Z\d]{1,40}){1,9}(?:%|@|__|(?<=\$[A-Z\d_]{1,400}))|@@\w{1,80}@@`,
    String.raw`(?<![\w.-])__[A-Z]{2,40}__|@(?:Model|ViewBag|ViewData|Url|Request|Context)[.[]\w{0,80}`,
    // Real paths have braces and dollars too, but do not start with them.
    String.raw`(?<=: ?)(?:\{\w{1,80}\}|\$[A-Za-z]\w{1,80})`,
  ].join("|"),
);
/**
 * Comments hold drawings too, so a variable there counts only if it has a name, no further sign touches it,
 * and it is not in a pattern for broken links.
 */
const PLACEHOLDER_IN_COMMENT =
  /(?<![{}$]|\*\S{0,80})(?:\{\{-? ?[.$]?[a-z_][\w.]+[^{}]{0,200}\}\}|[$#]\{[a-z_][\w.]+[^{}]{0,200}\})(?![{}])/i;
/** For the same reason, a template's tag in a comment must go on with a word. */
const LOGIC_IN_COMMENT = /(?:\{%|\{\{|<%|\[%)[-+~=#/@]? ?[a-z]{2}|<\?(?:php|=)|<\/?cf(?:if|else)|^#(?:if|foreach) ?\(/i;
/** Sites block the broken links that their pages' own templates leave, as in `Disallow: /*{{url}}`. */
const BROKEN_LINK_PATTERN = /^[^ \t{]*\*[^ \t]*$/;

const CODE = new RegExp(
  [
    String.raw`^(?:import|from) [\w.{*"'].{0,200}(?:["';]| import \w.*)$`,
    String.raw`^export (?:default|const|async|function)|^module\.exports|^(?:const|let|var) \w+.{0,80}=`,
    String.raw`^(?:def|func|fn|function) \w+ ?\(|^(?:echo|printf?|puts|return|render) .{0,80}["'\x60]|^cat .{0,200}<<`,
    String.raw`^(?:FROM|COPY|RUN) \S+(?: \S+)?$|^HTTP/[\d.]+ \d|^(?:INSERT INTO|UPDATE) |^@@ -\d|^EOF$|^\]\]`,
    // A string or a block that opens here, and a fence or an object that closes.
    String.raw`(?:[=(:] ?[a-z]?(?:"{3}|'{3}|\x60)|<<[-~<]?['"]?[A-Z]{2,40}['"]?$|[\w)>:=] ?[{[(]$)`,
    String.raw`^[$\w.]+ ?[.+]?= ?[a-z]?["'[]|^(?:"{3}|'{3}|\x60)|^[}\])]{1,4}[,;]$`,
  ].join("|"),
);
const EMBEDDED_PAGE = /<(?:script|style|html|body)\b/i;

export function sourceKindOfName(fileName: string | undefined): SourceKind | undefined {
  return EXTENSIONS.find(([, extension]) => extension.test(fileName ?? ""))?.[0];
}

/** Finds evidence that a file is a template, code or configuration. A placeholder in a value does not count. */
export function sourceSignIn(document: Document, fileName?: string): SourceSign | undefined {
  const { lines } = document;
  const named = sourceKindOfName(fileName);
  if (named && named !== "template") return { kind: named, line: firstLine(document) };

  const unknownLines = lines.filter((line) => !isEmpty(line) && !line.directive && !intendedDirective(line));
  const logic =
    lines.find((line) => hasLogic(document, line)) ??
    unknownLines.find(({ content }) => PLACEHOLDER.exec(content)?.index === 0) ??
    frontMatter(lines);
  if (logic) return { kind: "template", line: logic };

  // A server that appends a script to every answer has not made the file a program.
  const hasPage = unknownLines.some(({ content }) => EMBEDDED_PAGE.test(content));
  const code = hasPage ? undefined : (unknownLines.find(({ content }) => CODE.test(content)) ?? shebang(lines));
  if (code) return { kind: "code", line: code };
  const nesting = lines.find((line) => opensYamlBlock(line, lines) || (line.hasColon && /^\[ ?["']/.test(line.value)));
  return nesting && { kind: "configuration", line: nesting };
}

/** The template variable in a line's value or comment, if it has one. */
export function placeholderIn(line: Line): string | undefined {
  const isLiteral = isRule(line) && BROKEN_LINK_PATTERN.test(line.value);
  return (PLACEHOLDER.exec(isLiteral ? "" : line.content) ?? PLACEHOLDER_IN_COMMENT.exec(line.comment))?.[0];
}

function hasLogic(document: Document, line: Line): boolean {
  return (
    TEMPLATE_LOGIC.test(textOf(document, line)) && (line.kind !== "comment" || LOGIC_IN_COMMENT.test(line.comment))
  );
}

/** Jekyll, Eleventy and others render a file that starts with YAML between two `---` lines. */
function frontMatter(lines: readonly Line[]): Line | undefined {
  const end = lines.findIndex(({ content }, at) => at > 0 && content === "---");
  const hasGroup = lines.slice(0, end).some(({ kind }) => kind === "user-agent");
  return lines[0]?.content === "---" && end !== -1 && !hasGroup ? lines[0] : undefined;
}

function shebang([first]: readonly Line[]): Line | undefined {
  return first?.comment.startsWith("#!/") ? first : undefined;
}

/** A key with its value on the lines below: indented under a key that no crawler knows, or as a list. */
function opensYamlBlock(line: Line, lines: readonly Line[]): boolean {
  if (!line.hasColon || !/^(?:[|>][-+]?)?$/.test(line.value) || !/^[-\w"' ./]+$/.test(line.key)) return false;
  let next = lines[line.number];
  while (next && isEmpty(next)) next = lines[next.number];
  const indentOf = ({ start, keyStart }: Line): number => keyStart - start;
  if (next?.content.startsWith("- ")) return true;
  return next !== undefined && !line.directive && !line.key.includes(" ") && indentOf(next) > indentOf(line);
}
