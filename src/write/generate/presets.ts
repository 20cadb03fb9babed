import type { Policy } from "./policy.ts";

const wordpress = { disallow: ["/wp-admin/", "/?s=", "/search/"], allow: ["/wp-admin/admin-ajax.php"] } as const;

const SHOPIFY_LISTINGS = [
  "/collections/*sort_by",
  "/collections/*?*filter.",
  "/collections/*+",
  "/collections/*%2B",
  "/collections/*filter*&*filter",
  "/blogs/*+",
  "/blogs/*%2B",
  "/policies/",
  "/recommendations/products",
];

const DRUPAL_SECTIONS = [
  "/admin",
  "/node/add",
  "/comment/reply",
  "/search",
  "/filter/tips",
  "/media/oembed",
  "/user/login",
  "/user/logout",
  "/user/register",
  "/user/password",
];

/** No preset blocks a stylesheet, a script, an image or a product's page, although several platforms' own files do. */
export const PRESETS = {
  "allow-all": {},
  "block-all": { block: ["*"] },
  "no-ai-training": { block: ["ai-training"] },
  wordpress,
  shop: {
    disallowSections: ["/cart", "/checkout", "/account", "/my-account", "/search"],
    // Color and size are left out, because they also choose a product's variant.
    disallowParams: ["sort", "orderby", "filter", "price", "add-to-cart"],
  },
  woocommerce: {
    disallow: [
      ...wordpress.disallow,
      "/wp-login.php",
      "/wp-content/uploads/wc-logs/",
      "/wp-content/uploads/woocommerce_transient_files/",
      "/wp-content/uploads/woocommerce_uploads/",
    ],
    allow: wordpress.allow,
    disallowSections: ["/cart", "/checkout", "/my-account"],
    disallowParams: ["add-to-cart", "orderby", "filter_*", "min_price", "max_price", "rating_filter"],
  },
  shopify: {
    disallow: [
      // A shop has each listing again below a language's prefix, and its checkouts below its own number.
      ...SHOPIFY_LISTINGS.flatMap((pattern) => [pattern, `/*${pattern}`]),
      ...["/checkouts/", "/*/checkouts/", "/*/checkouts$", "/*/checkouts?", "/*/orders/", "/*/orders$"],
      ...[
        "/a/downloads/-/",
        "/services/login_with_shop",
        "/.well-known/shopify/monorail",
        "/apple-app-site-association",
      ],
      ...["/*preview_theme_id", "/*preview_script_id", "/*?*oseid="],
      ...["/*/*?*ls=*&ls=", "/*/*?*ls%3D*%3Fls%3D"],
    ],
    // A product's page inside a collection, whatever filter its query has.
    allow: ["/collections/*/products/", "/*/collections/*/products/"],
    disallowSections: ["/admin", "/cart", "/carts", "/checkout", "/orders", "/account", "/search"],
  },
  drupal: {
    disallow: [
      "/core/install.php",
      "/update.php",
      "/web.config",
      "/composer/",
      "/README.txt",
      "/README.md",
      "/*/README.txt",
      "/*/media/oembed",
    ],
    // Without clean URLs, each path comes after /index.php.
    disallowSections: [
      ...DRUPAL_SECTIONS,
      ...DRUPAL_SECTIONS.filter((path) => path !== "/media/oembed").map((path) => `/index.php${path}`),
    ],
  },
  bitrix: {
    disallow: [
      "/bitrix/admin/",
      "/bitrix/rk.php",
      "/personal/",
      "/auth/",
      "/basket/",
      "/search/",
      "/*/filter/*/apply/",
      "/*?*action=ADD2BASKET",
      "/*?*action=BUY",
      "/*?*action=ADD_TO_COMPARE_LIST",
    ],
    disallowParams: ["set_filter", "sort", "login", "logout", "register", "forgot_password", "clear_cache"],
  },
  discuz: {
    disallow: [
      "/admin.php",
      "/member.php",
      "/search.php",
      "/connect.php",
      "/install/",
      "/config/",
      "/uc_client/",
      "/uc_server/admin.php",
      "/forum.php?mod=post",
      "/forum.php?mod=redirect",
      "/forum.php?mod=misc",
      "/home.php?mod=spacecp",
      "/forum.php?mod=forumdisplay*&orderby=",
      "/forum.php?mod=forumdisplay*&filter=",
    ],
  },
  dedecms: {
    disallow: [
      "/dede/",
      "/install/",
      "/member/$",
      "/member/*.php",
      "/plus/search.php",
      "/plus/advancedsearch.php",
      "/plus/heightsearch.php",
      "/plus/car.php",
      "/plus/posttocar.php",
      "/plus/carbuyaction.php",
      "/plus/shops_buyaction.php",
      "/plus/stow.php",
      "/plus/recommend.php",
      "/plus/erraddsave.php",
    ],
  },
} as const satisfies Record<string, Policy>;

export type PresetName = keyof typeof PRESETS;

/** The sitemaps that platforms list in the file that they serve when a site has none. */
const SITEMAPS: Readonly<Record<string, string>> = {
  wordpress: "wp-sitemap.xml",
  woocommerce: "wp-sitemap.xml",
  shopify: "sitemap.xml",
};

/** Relative to the site's address. */
export const platformSitemapOf = (presets: readonly string[]): string | undefined =>
  presets.map((name) => SITEMAPS[name]).find(Boolean);

/** Joins policies that consist of lists. Empty lists are left out. */
export function joinPolicies(policies: readonly Policy[]): Policy {
  const joined = new Map<string, unknown[]>();
  for (const [key, items] of policies.flatMap((policy) => Object.entries(policy))) {
    if (Array.isArray(items) && items.length > 0) joined.set(key, [...new Set([...(joined.get(key) ?? []), ...items])]);
  }
  return Object.fromEntries(joined);
}
