import { runInNewContext } from "node:vm";
import { expect, it } from "vitest";
import { withPlainDescriptor } from "./descriptors";

it("hands fileDesc the same bytes, from a source in which names can be read", () => {
  const everyByte = String.fromCharCode(...Array.from({ length: 256 }, (_, byte) => byte));
  const base64 = btoa(`${everyByte}player_id`);
  const code = withPlainDescriptor(`fileDesc("${base64.replaceAll("=", "")}", [])`);
  expect(code).toContain("player_id");
  expect(runInNewContext(code, { btoa, fileDesc: (given: string) => given })).toBe(base64);
});
