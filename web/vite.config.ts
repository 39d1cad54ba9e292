import { fileURLToPath } from "node:url";
import react from "@vitejs/plugin-react";
import { compression } from "vite-plugin-compression2";
import { defineConfig } from "vitest/config";
import { colorMixFallbacks } from "./tools/browsers/colorMix.ts";
import { BUILD_TARGET } from "./tools/browsers/oldest.ts";
import { plainDescriptors } from "./tools/descriptors.ts";
import { demoEdition, serverEdition } from "./tools/editions.ts";

const gateway = process.env.PARLOUR_URL ?? "http://127.0.0.1:8080";

export default defineConfig(({ mode }) => ({
  plugins:
    mode === "demo"
      ? [react(), demoEdition()]
      : [
          react(),
          serverEdition(),
          plainDescriptors(),
          compression({ algorithms: ["gzip", "brotliCompress"] }),
        ],
  resolve: { alias: { "@": fileURLToPath(new URL("src", import.meta.url)) } },
  css: { postcss: { plugins: [colorMixFallbacks] } },
  build: {
    target: BUILD_TARGET,
    // The content security policy refuses fonts in `data:` addresses.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    // `e2e/weight.spec.ts` holds the first page to its budget.
    chunkSizeWarningLimit: 600,
  },
  // The host header stays as it is, since the gateway compares it with the page's origin.
  server: { proxy: { "/api": { target: gateway }, "/ws": { target: gateway, ws: true } } },
  test: { include: ["{src,tools}/**/*.test.{ts,tsx}"] },
}));
