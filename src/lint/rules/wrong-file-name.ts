import { firstLine } from "../../syntax/document.ts";
import type { LintRule } from "../rule.ts";

const MEANT_AS_ROBOTS_TXT = /^(?:robots?|robtos|robbots|roobts)(?:\.txt){1,2}$|^robots\.(?:text|txt\.rtf)$/i;

export const wrongFileName: LintRule = {
  name: "wrong-file-name",
  summary: "The file's name is almost `robots.txt`.",
  explanation:
    "Crawlers ask for `/robots.txt`, in lower case (RFC 9309 section 2.3). On most servers `Robots.txt` or `robot.txt` is another file, so they find none and fetch everything. A draft under a plainly different name is not reported.",
  example: {
    bad: "User-agent: *\nDisallow: /admin/\n",
    good: "User-agent: *\nDisallow: /admin/\n",
    fileName: "Robots.txt",
  },

  *check({ document, fileName }) {
    const name = fileName?.split(/[/\\]/).at(-1) ?? "";
    if (name === "robots.txt" || !MEANT_AS_ROBOTS_TXT.test(name)) return;
    yield {
      line: firstLine(document),
      message: `The file is named ${name}, but crawlers ask only for robots.txt`,
      effect: "On a server that minds the difference, crawlers find no file and may fetch the whole site.",
      help: "Rename it to robots.txt, in lower case.",
    };
  },
};
