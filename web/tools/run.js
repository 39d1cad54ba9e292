// Usage: node tools/run.js TOOL [ARGUMENT...]
// Node 20 reads no TypeScript, so Vite loads the tool.
import { fileURLToPath } from "node:url";
import { runnerImport } from "vite";

const [tool, ...args] = process.argv.slice(2);
const { module } = await runnerImport(fileURLToPath(new URL(`${tool}/main.ts`, import.meta.url)));
module.main(args);
