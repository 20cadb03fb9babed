import { defineConfig } from "vite";

// Relative addresses and one flat folder, so that the page can be hosted anywhere.
export default defineConfig({
  base: "./",
  build: { outDir: "../dist/web", emptyOutDir: true, assetsDir: "", target: "es2023" },
  resolve: { alias: { "csv-parse/sync": "csv-parse/browser/esm/sync" } },
  worker: { format: "es" },
  logLevel: "warn",
});
