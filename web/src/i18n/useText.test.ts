import { renderToStaticMarkup } from "react-dom/server";
import { afterEach, expect, it, vi } from "vitest";
import { defineMessages } from "./messages";
import { createText } from "./useText";

const messages = defineMessages({
  en: { moves: "{count, plural, one {# move} other {# moves}}", wins: "<b>{name}</b> wins" },
  de: { moves: "{count, plural, one {# Zug} other {# Züge}}", wins: "<b>{name}</b> gewinnt" },
  pl: {
    moves: "{count, plural, one {# ruch} few {# ruchy} other {# ruchów}}",
    wins: "Wygrywa <b>{name}</b>",
  },
});

afterEach(() => void vi.restoreAllMocks());

it("writes plurals, numbers, lists and dates in the reader's language", () => {
  const [de, pl] = [createText(messages, "de"), createText(messages, "pl")];
  expect(de("moves", { count: 1200 })).toBe("1.200 Züge");
  expect(pl("moves", { count: 22 })).toBe("22 ruchy");
  expect(de.intl.formatNumber(1.25)).toBe("1,25");
  expect(de.intl.formatList(["Ada", "Bob", "Cyd"])).toBe("Ada, Bob und Cyd");
  expect(de.intl.formatDate(new Date(0), { day: "numeric", month: "long", timeZone: "UTC" })).toBe(
    "1. Januar",
  );
});

it("turns a message's tags into elements, and never a value's", () => {
  const logged = vi.spyOn(console, "error");
  const words = createText(messages, "en").rich("wins", { name: "<b>Ada</b>" });
  expect(renderToStaticMarkup(words)).toBe("<strong>&lt;b&gt;Ada&lt;/b&gt;</strong> wins");
  expect(logged).not.toHaveBeenCalled();
});

it("logs a missing value or key, and still gives text", () => {
  const logged = vi.spyOn(console, "error").mockImplementation(() => {});
  expect(createText(messages, "en")("moves")).toBe(messages.en.moves);
  expect(createText<string>(messages, "en")("unknown")).toBe("unknown");
  expect(logged).toHaveBeenCalledTimes(2);
  expect(logged).toHaveBeenCalledWith(expect.stringContaining("Faulty message"));
});
