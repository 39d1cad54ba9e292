import { expect, it } from "vitest";
import { createText } from "@/i18n/useText";
import { messages } from "./messages";
import { NO_CLOCK, paceFromKey, paceKey, paceOf } from "./pace";
import { clockFace, paceWords } from "./words";

const words = paceWords(createText(messages, "en"));
const HOUR_MS = 3_600_000;

it.each([
  ["0", {}, "No clock"],
  ["90", { moveSeconds: 90 }, "90 seconds for each move"],
  ["300+3", { bankSeconds: 300, incrementSeconds: 3 }, "5 minutes + 3 seconds a move"],
  ["60+0", { bankSeconds: 60 }, "1 minute for the whole match"],
  ["1d", { moveDays: 1 }, "1 day for each move"],
])("reads, writes and names the pace %s", (key, fields, name) => {
  const pace = paceOf(fields);
  expect([paceFromKey(key), paceKey(pace), words.name(pace)]).toEqual([pace, key, name]);
});

it("takes a key that it can't read for no clock", () => {
  expect(["", "fast", "3d+2", "-5"].map(paceFromKey)).toEqual(Array(4).fill(NO_CLOCK));
});

it.each([
  [72 * HOUR_MS, "3 days"],
  [72 * HOUR_MS - 1, "2 days 23 hours"],
  [HOUR_MS, "1 hour"],
  [HOUR_MS - 1, "59 minutes"],
  [-5, "0 minutes"],
])("never promises more time than %i ms", (ms, text) => {
  expect(words.timeLeft(ms)).toBe(text);
});

it("shows hours on a clock only when there are some", () => {
  expect([0, 65, 3599, 3845].map(clockFace)).toEqual(["0:00", "1:05", "59:59", "1:04:05"]);
});
