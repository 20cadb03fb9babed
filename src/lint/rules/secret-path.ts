import { toText } from "../../core/octets.ts";
import { shortened } from "../../messages/phrases.ts";
import { valueSpan } from "../../syntax/document.ts";
import type { LintRule } from "../rule.ts";

const SECRET_FOLDER =
  /^(?:\.(?:git|svn|env|aws|ssh|htpasswd)|_?(?:db|sql|site)?[_-]?(?:backups?|dumps)|(?:top[_-]?)?secrets?|confidential|credentials)$/i;
const SECRET_FILE =
  /^\.env\.|^id_(?:rsa|ed25519)$|^(?:passwords?|secrets?|credentials)\.(?:txt|csv|json|xlsx?|ya?ml)$|^(?:backup|dump|db)[\w.-]*\.(?:zip|tar|t?gz|7z|rar)$|(?<!^|cacert|public)\.(?:sql(?:\.gz)?|sqlite|bak|pem|key|pfx|kdbx)$/i;

export const secretPath: LintRule = {
  name: "secret-path",
  summary: "A rule advertises a path that looks secret.",
  explanation:
    "Anyone can read a robots.txt, and it is only a request. Listing a backup, a key or a repository tells an intruder where to look, and protects nothing. A pattern such as `/*.sql$` gives no place away, and is not reported.",
  example: { bad: "User-agent: *\nDisallow: /backup/db-dump.sql\n", good: "User-agent: *\nDisallow:\n" },

  *check({ lines }) {
    const seen = new Set<string>();
    for (const line of lines) {
      if (line.kind !== "disallow" || line.value.length > 1024 || seen.has(line.value)) continue;
      seen.add(line.value);
      const path = line.value.replace(/\?.*|[*$]+$/g, "");
      const segments = path.includes("*") ? [] : path.split("/");
      if (!segments.some((segment) => SECRET_FOLDER.test(segment)) && !SECRET_FILE.test(segments.at(-1) ?? ""))
        continue;
      yield {
        line,
        span: valueSpan(line),
        message: "This rule advertises a path that looks secret",
        effect: `Anyone can read this file and then ask for ${shortened(toText(path))}: a Disallow is only a request.`,
        help: "Take it off the server or put it behind a login, then remove the rule.",
      };
    }
  },
};
