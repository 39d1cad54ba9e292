import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "vite";

/** The folders or files under `features` that need other people, and so a server. */
const SERVER_ONLY =
  /^(account|admin|chat|feedback|friends|inbox|lobby|open-tables|playtest|studio|tokens)\/|^statistics\/feature/;
const DEMO_ONLY = /^demo\//;

const DEMO_FOLDER = "dist-demo";
const SERVICE_WORKER = "cache.js";
/** A static host sets no headers. This also keeps anything from leaving the browser. */
const POLICY = "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'";

export function serverEdition(): Plugin[] {
  return [leaveOut(DEMO_ONLY)];
}

export function demoEdition(): Plugin[] {
  return [leaveOut(SERVER_ONLY), staticSite()];
}

/** Empties the files through which these features hand their parts to the app. */
function leaveOut(features: RegExp): Plugin {
  return {
    name: "leave-out-features",
    enforce: "pre",
    load(id) {
      const [, path = "", kind] =
        /\/src\/features\/([\w-]+\/(feature|table|dashboard))\.ts$/.exec(id) ?? [];
      if (features.test(path)) return `export default ${kind === "dashboard" ? "undefined" : "{}"}`;
    },
  };
}

function staticSite(): Plugin {
  return {
    name: "static-site",
    config: () => ({
      base: "./",
      build: {
        outDir: DEMO_FOLDER,
        rolldownOptions: {
          input: { index: "index.html", cache: "src/offline/cache.ts" },
          output: {
            entryFileNames: ({ name }) =>
              name === "cache" ? SERVICE_WORKER : "assets/[name]-[hash].js",
          },
        },
      },
    }),
    transformIndexHtml: {
      order: "pre",
      handler: (html) => ({
        html: html.replace("/src/main.tsx", "/src/offline/main.tsx"),
        tags: [
          { tag: "meta", attrs: { "http-equiv": "content-security-policy", content: POLICY } },
        ],
      }),
    },
    writeBundle({ dir = DEMO_FOLDER }) {
      const read = (file: string) => readFileSync(join(dir, file));
      const files = readdirSync(dir, { recursive: true, encoding: "utf8" })
        .filter((file) => file !== SERVICE_WORKER && statSync(join(dir, file)).isFile())
        .sort();
      const build = files.reduce((hash, file) => hash.update(read(file)), createHash("sha256"));
      const header = `const FILES = ${JSON.stringify(files)}, BUILD = "${build.digest("hex")}";\n`;
      writeFileSync(join(dir, SERVICE_WORKER), header + read(SERVICE_WORKER));
    },
  };
}
