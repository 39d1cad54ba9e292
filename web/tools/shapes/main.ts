import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { gameModule, type Schema } from "./valibot";

const SCHEMAS = "../schemas";
const OUT = "src/gen/games";

/** Writes each game's types and run-time checks, from its JSON Schemas. Script games share theirs. */
export function main() {
  mkdirSync(OUT, { recursive: true });
  const games = readdirSync(`${SCHEMAS}/games`).map((game) => `games/${game}`);
  for (const folder of [...games, "script"]) {
    const read = (name: string): Schema =>
      JSON.parse(readFileSync(`${SCHEMAS}/${folder}/${name}.json`, "utf8"));
    const source = gameModule({ view: read("view"), event: read("event"), sheet: read("sheet") });
    writeFileSync(
      `${OUT}/${basename(folder)}.ts`,
      `// Generated from schemas/${folder}.\n${source}`,
    );
  }
}
