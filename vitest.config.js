import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.js"],
    testTimeout: 60_000 * Number(process.env.PROPERTY_SCALE ?? 1),
    // The commands that tests start speak English, whatever this machine's language.
    env: { LC_ALL: "C" },
  },
});
