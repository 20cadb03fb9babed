import { join } from "node:path";
import { bundleCommandLine, bundleParserAsCommonJs, ROOT } from "./bundles.js";

await bundleParserAsCommonJs(join(ROOT, "dist"));
await bundleCommandLine(join(ROOT, "dist/cli"));
