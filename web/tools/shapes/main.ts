import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { gameModule, type Schema } from "./valibot";

const SCHEMAS = "../schemas/games";
const OUT = "src/gen/games";

/** Writes each game's types and run-time checks, from its JSON Schemas. */
export function main() {
  mkdirSync(OUT, { recursive: true });
  for (const game of readdirSync(SCHEMAS)) {
    const read = (name: string): Schema =>
      JSON.parse(readFileSync(`${SCHEMAS}/${game}/${name}.json`, "utf8"));
    const source = gameModule({ view: read("view"), event: read("event"), sheet: read("sheet") });
    writeFileSync(`${OUT}/${game}.ts`, `// Generated from schemas/games/${game}.\n${source}`);
  }
}
