/** Files that make a robots.txt. Each has a line that a fix or the formatter would change in a plain one. */
export const SOURCES = {
  "robots.ts": `import type { MetadataRoute } from "next";

export default function robots(): MetadataRoute.Robots {
  return {
    rules: {
      userAgent: "*",
      disallow: "/private/",
    },
    sitemap: "https://example.com/sitemap.xml",
  };
}
`,
  "route.js": "const text = `\nUser-agent: *\nDisallow: /a\nDisallow: /a\n  disallow: /b\n`;\n",
  "views.py": 'ROBOTS = """\nUser-agent: *\n  disallow: /a\n  disallow: /a\n"""\n',
  "deploy.sh": "cat > robots.txt <<EOF\nUser-agent: *\ndisallow: /a\ndisallow: /a\nEOF\n",
  "robotsmith.yaml": "policy:\n  disallow: [/admin/]\n  allow:\n    - /admin/help\n",
  "configmap.yaml": "data:\n  robots.txt: |\n    User-agent: *\n    Disallow: /a\n    Disallow: /a\n",
  "site.conf": 'location = /robots.txt {\n  return 200 "User-agent: *\n  Disallow: /a\n";\n}\n',
  "notes.md": "Our file:\n\n```\nuser-agent: *\nDisallow: /a\nDisallow: /a\n```\n",
  "liquid/robots.txt": "user-agent: *\n{% if staging %}\nDisallow: /a\n{% else %}\nDisallow: /a\n{% endif %}\n",
  "shopify/robots.txt": "{{ group.user_agent }}\ndisallow: /a\ndisallow: /a\n",
  "hugo/robots.txt": "user-agent: *\n{{- if hugo.IsProduction }}\nDisallow: /a\n{{ else }}\nDisallow: /a\n{{ end }}\n",
  "erb/robots.txt": "user-agent: *\n<% if staging? %>\nDisallow: /a\n<% else %>\nDisallow: /a\n<% end %>\n",
  "php/robots.txt": "user-agent: *\n<?php if ($live): ?>\nDisallow: /a\n<?php else: ?>\nDisallow: /a\n<?php endif ?>\n",
  "blade/robots.txt": "user-agent: *\n@production\nDisallow: /a\n@else\nDisallow: /a\n@endproduction\n",
  "jekyll/robots.txt": "---\nlayout: null\n---\nuser-agent: *\nDisallow: /a\nDisallow: /a\n",
  "toolkit/robots.txt": "user-agent: *\n[% IF staging %]\nDisallow: /a\nDisallow: /a\n[% END %]\n",
  "mako/robots.txt": "user-agent: *\nDisallow: /a\n% if staging:\nDisallow: /a\n% endif\n",
  "jsp/robots.txt": 'user-agent: *\nDisallow: /a\n<c:if test="staging">\nDisallow: /a\n</c:if>\n',
  "envsubst/robots.txt": "user-agent: *\nDisallow: /$ADMIN_PATH/\nDisallow: /a\nDisallow: /a\n",
  "cmake/robots.txt": "user-agent: *\nDisallow: @ADMIN_PATH@\nDisallow: /a\nDisallow: /a\n",
  "format/robots.txt": "user-agent: *\nDisallow: {admin_path}\nDisallow: /a\nDisallow: /a\n",
  "Dockerfile.web": "FROM nginx\nCOPY <<EOF /robots.txt\nuser-agent: *\nDisallow: /a\nDisallow: /a\nEOF\n",
  "haproxy.http": "HTTP/1.0 200 OK\n\nuser-agent: *\nDisallow: /a\nDisallow: /a\n",
  "nuxt.yaml": 'userAgent: "*"\ndisallow: ["/admin", "/cart"]\n',
  "variable/robots.txt": "user-agent: *\nDisallow: {{ admin }}\nDisallow: /a\nDisallow: /a\n",
};
