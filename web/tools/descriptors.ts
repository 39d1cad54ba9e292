import type { Plugin } from "vite";

/** Writes the base64 in a generated `fileDesc("…")` as its bytes, which the browser encodes again. */
export function withPlainDescriptor(code: string): string {
  return code.replace(
    /\bfileDesc\("([\w+/=]+)"/,
    (_, base64: string) => `fileDesc(btoa(${JSON.stringify(atob(base64))})`,
  );
}

/** Base64 hides a descriptor's repeated names from compression, which costs Home about 4 kB. */
export function plainDescriptors(): Plugin {
  return {
    name: "plain-descriptors",
    apply: "build",
    transform: (code, id) =>
      /\/src\/gen\/.+_pb\.ts$/.test(id) ? { code: withPlainDescriptor(code), map: null } : null,
  };
}
