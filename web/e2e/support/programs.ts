import { existsSync, readdirSync } from "node:fs";
import { delimiter, dirname, join, resolve } from "node:path";

export const ROOT = resolve(import.meta.dirname, "../../..");
export const PARLOUR = process.env.PARLOUR_BIN || join(ROOT, "target/debug/parlour");
export const TEST_GAMES = join(dirname(PARLOUR), "examples/test_games");

/** The first of `names` that is in one of `folders`, or else on the `PATH`. */
export function findProgram(names: string[], folders: string[] = []): string {
  const found = [...folders, ...(process.env.PATH ?? "").split(delimiter)]
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find((path) => existsSync(path));
  if (!found) throw new Error(`the browser tests need ${names.join(" or ")}: run make test`);
  return found;
}

export function findMailpit(): string {
  const folders = [join(ROOT, ".tools"), join(ROOT, ".tools/bin"), "/usr/local/bin"];
  return findProgram(["mailpit"], folders);
}

/** Debian and Homebrew keep Postgres's programs off the `PATH`, in a folder for each version. */
export function postgresFolders(): string[] {
  const installed = ["/usr/lib/postgresql", "/opt/homebrew/opt", "/usr/local/opt"]
    .filter((parent) => existsSync(parent))
    .flatMap((parent) => readdirSync(parent).map((version) => join(parent, version, "bin")))
    .filter((folder) => folder.includes("postgresql"));
  const chosen = process.env.PARLOUR_POSTGRES_BIN;
  return chosen ? [chosen] : installed.sort().reverse();
}
