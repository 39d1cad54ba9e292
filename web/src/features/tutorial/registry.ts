import type { Script } from "./script";

const files = import.meta.glob<Script>("../../games/*/tutorial.ts", { import: "default" });

/** What loads each script, by its game's id. */
export const scripts = new Map(
  Object.entries(files).map(([path, load]) => [path.split("/").at(-2) ?? "", load]),
);

/** The game that newcomers are taught. */
export const [firstGame = ""] = scripts.keys();
