import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Plugin, Rolldown } from "vite";

const SERVICE_WORKER = "cache.js";
const PUBLIC = "public";

/**
 * Builds these entries, of which `cache` is the service worker. Above its script go the files that
 * it is to keep and a hash of them, so that browsers install it again when one of them changes.
 */
export function serviceWorker(
  input: { cache: string; [name: string]: string },
  filesToKeep: (bundle: Rolldown.OutputBundle) => string[],
): Plugin {
  const entryFileNames = ({ name }: { name: string }) =>
    name === "cache" ? SERVICE_WORKER : "assets/[name]-[hash].js";
  return {
    name: "service-worker",
    config: () => ({ build: { rolldownOptions: { input, output: { entryFileNames } } } }),
    generateBundle: {
      // After the pages have joined the bundle.
      order: "post",
      handler(_, bundle) {
        const worker = bundle[SERVICE_WORKER];
        if (worker?.type !== "chunk") throw new Error("the service worker was not built");
        const files = filesToKeep(bundle).sort();
        const hash = createHash("sha256");
        for (const file of files) hash.update(contentOf(bundle, file));
        const header = `const FILES = ${JSON.stringify(files)}, BUILD = "${hash.digest("hex")}";`;
        worker.code = `${header}\n${worker.code}`;
      },
    },
  };
}

function contentOf(bundle: Rolldown.OutputBundle, file: string): string | Uint8Array {
  const output = bundle[file === "./" ? "index.html" : file];
  if (!output) return readFileSync(join(PUBLIC, file));
  return output.type === "chunk" ? output.code : output.source;
}

export function everyFile(bundle: Rolldown.OutputBundle): string[] {
  const copied = readdirSync(PUBLIC, { recursive: true, encoding: "utf8" }).filter((file) =>
    statSync(join(PUBLIC, file)).isFile(),
  );
  return [...Object.keys(bundle).filter((file) => file !== SERVICE_WORKER), ...copied];
}

/** A page with its scripts and styles, all of which Vite names in it. */
export function filesOfPage(bundle: Rolldown.OutputBundle, page: string): string[] {
  const html = contentOf(bundle, page).toString();
  return [page, ...Object.keys(bundle).filter((file) => html.includes(`"/${file}"`))];
}
