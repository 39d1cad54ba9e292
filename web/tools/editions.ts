import type { Plugin } from "vite";
import { everyFile, filesOfPage, serviceWorker } from "./serviceWorker.ts";

/** The folders or files under `features` that need other people, and so a server. */
const SERVER_ONLY =
  /^(account|admin|chat|feedback|friends|inbox|lobby|open-tables|playtest|studio|tokens|upgrade)\/|^statistics\/feature/;
const DEMO_ONLY = /^demo\//;

const UNREACHABLE_PAGE = "unreachable.html";
/** A static host sets no headers. This also keeps anything from leaving the browser. */
const POLICY = "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'";

export function serverEdition(): Plugin[] {
  return [
    leaveOut(DEMO_ONLY),
    serviceWorker(
      { index: "index.html", unreachable: UNREACHABLE_PAGE, cache: "src/unreachable/cache.ts" },
      (bundle) => [...filesOfPage(bundle, UNREACHABLE_PAGE), "favicon.svg"],
    ),
  ];
}

export function demoEdition(): Plugin[] {
  return [
    leaveOut(SERVER_ONLY),
    staticSite(),
    serviceWorker({ index: "index.html", cache: "src/offline/cache.ts" }, (bundle) => [
      "./",
      ...everyFile(bundle),
    ]),
  ];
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
    config: () => ({ base: "./", build: { outDir: "dist-demo" } }),
    transformIndexHtml: {
      order: "pre",
      handler: (html) => ({
        html: html.replace("/src/main.tsx", "/src/offline/main.tsx"),
        tags: [
          { tag: "meta", attrs: { "http-equiv": "content-security-policy", content: POLICY } },
        ],
      }),
    },
  };
}
