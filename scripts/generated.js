// The files that are made from the source. `npm run generate` writes them, and a test checks that they are current.
import { z } from "zod";
import { configSchema } from "../dist/config/schema.js";
import { FILE_RULES } from "../dist/findings/registry.js";
import { RULES, RULES_BY_TOPIC } from "../dist/lint/rules/index.js";

const FIXES = {
  mend: "with `--fix` where it is proved safe, otherwise with `--unsafe`",
  guess: "with `--fix --unsafe`",
  tidy: "with `--fix` where it is proved safe; never where it would affect a major dialect",
};

const block = (text) =>
  `\`\`\`robots\n${text.replace(/[\u200B\uFEFF]/g, (hidden) => `<U+${hidden.charCodeAt(0).toString(16).toUpperCase()}>`)}\`\`\``;

function ruleSection({ name, portable, fixes, summary, explanation, example }) {
  const facts = `Severity: ${FILE_RULES[name]}${portable ? ", with `--portable`" : ""}. Fix: ${FIXES[fixes] ?? "none"}.`;
  const examples = example.bad === example.good ? [] : [block(example.bad), "Instead:", block(example.good)];
  return [`### ${name}`, summary, explanation, facts, ...examples];
}

function rulesPage() {
  const rows = RULES.map(
    ({ name, portable, summary }) =>
      `| [${name}](#${name}) | ${portable ? "portable" : FILE_RULES[name]} | ${summary} |`,
  );
  const parts = [
    "# Lint rules",
    "<!-- Made from src/lint/rules by `npm run generate`. -->",
    "[Linting](linting.md) explains severities, fixes and how to silence a rule.",
    ["| Rule | Severity | Reports that |", "|-|-|-|", ...rows].join("\n"),
    ...Object.entries(RULES_BY_TOPIC).flatMap(([topic, rules]) => [`## ${topic}`, ...rules.flatMap(ruleSection)]),
  ];
  return `${parts.join("\n\n")}\n`;
}

export const GENERATED = {
  "docs/rules.md": rulesPage(),
  "schema.json": `${JSON.stringify(z.toJSONSchema(configSchema, { target: "draft-7", io: "input" }), undefined, 2)}\n`,
};
