import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { compile, publicPackages } from "./contracts";
import { index, page } from "./markdown";

const GUIDE = "../docs/reference/api.md";
const FOLDER = "../docs/reference/api";
const GENERATED_PART = /(?<=<!-- make docs: begin -->\n).*?(?=<!-- make docs: end -->)/s;

/** Writes the API's reference from the protos, or with `--check` fails if it is stale. */
export function main(args: string[]) {
  const registry = compile("../proto");
  const packages = publicPackages(registry);
  const guide = readFileSync(GUIDE, "utf8");
  if (!GENERATED_PART.test(guide)) throw new Error(`${GUIDE} has lost its "make docs" markers`);
  const wanted = new Map([
    [GUIDE, guide.replace(GENERATED_PART, () => `${index(packages, "api")}\n`)],
    ...packages.map((each) => [`${FOLDER}/${each.name}.md`, page(each, registry)] as const),
  ]);

  mkdirSync(FOLDER, { recursive: true });
  const paths = new Set([...wanted.keys(), ...readdirSync(FOLDER).map((it) => `${FOLDER}/${it}`)]);
  const current = (path: string) => (existsSync(path) ? readFileSync(path, "utf8") : undefined);
  for (const path of [...paths].filter((each) => current(each) !== wanted.get(each))) {
    const text = wanted.get(path);
    if (args.includes("--check")) {
      console.error(`${path.replace("../", "")} does not match the protos: run \`make docs\``);
      process.exitCode = 1;
    } else if (text === undefined) rmSync(path);
    else writeFileSync(path, text);
  }
}
