import { assetUnder } from "../../analysis/assets.ts";
import { isAllowedBy } from "../../analysis/rule-set.ts";
import { google } from "../../core/dialects/google.ts";
import { valueSpan } from "../../syntax/document.ts";
import type { LintRule } from "../rule.ts";

export const blockedAssets: LintRule = {
  name: "blocked-assets",
  summary: "Stylesheets or scripts are closed to Googlebot.",
  explanation:
    "Search engines render a page before they index it. Without its CSS and JavaScript they may see a broken or empty page. The rule reports patterns for `.css` and `.js` files, and the usual asset folders at the top of a site, unless an Allow reopens the files.",
  example: { bad: "User-agent: *\nDisallow: /*.js$\n", good: "User-agent: *\nDisallow: /*.json$\n" },

  *check({ file, lines, budget }) {
    const rules = file.rulesFor(google, "Googlebot", budget);
    for (const line of lines) {
      const path = line.kind === "disallow" && line.value.length < 256 ? assetUnder(line.value) : undefined;
      if (path === undefined || budget.isSpent || rules.decide(path, budget)?.line !== line.number) continue;
      // In a folder that is closed altogether, such a rule only outranks a site-wide Allow for the type.
      const folder = /^(\/[^*]+\/)\*/.exec(line.value)?.[1];
      if (folder && !assetUnder(folder) && !isAllowedBy(rules.decide(`${folder}page`, budget))) continue;
      yield {
        line,
        span: valueSpan(line),
        message: `This rule closes ${path.includes(".css") ? "stylesheets" : "scripts"} that pages may need`,
        effect: `Googlebot may not fetch ${path}, and renders pages without it.`,
        example: { agents: ["Googlebot"], path, allowed: false },
        help: "Remove the rule, or add a longer Allow for the CSS and JavaScript files.",
      };
    }
  },
};
