import { readdirSync, readFileSync } from "node:fs";
import { faultsIn, OPTIONAL } from "./optional";
import { usesInScripts } from "./scripts";
import { usesInStyles } from "./styles";

/** Fails if the app's source uses something that one of the oldest browsers lacks. */
export function main() {
  const styles = readdirSync("src", { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".css"))
    .flatMap((file) => usesInStyles(`src/${file}`, readFileSync(`src/${file}`, "utf8")));
  const uses = [...usesInScripts("tsconfig.source.json"), ...styles];
  const faults = faultsIn(uses, OPTIONAL);
  if (faults.length === 0) return;
  console.error(faults.join("\n"));
  console.error("Do without it, or give it a fallback and list it in tools/browsers/optional.ts.");
  process.exitCode = 1;
}
