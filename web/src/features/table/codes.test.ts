import { expect, it } from "vitest";
import { cleanCode } from "./codes";

it.each([
  [" p h r w ", "PHRW"],
  ["phrw 3479", "PHRW3479"],
  ["https://example.org/r/PHRW", "PHRW"],
  ["example.org/r/phrw347/", "PHRW347"],
  ["Come and play: http://192.0.2.1:8080/r/PHRW3479?from=chat.", "PHRW3479"],
])("reads %j as %s", (typed, code) => {
  expect(cleanCode(typed)).toBe(code);
});
