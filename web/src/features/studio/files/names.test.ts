import { expect, it } from "vitest";
import { isStray, pictureName, placeFor, replacedBy } from "./names";

it.each([
  ["My rules.luau", "game.luau"],
  ["Cards.XLSX", "data/cards.xlsx"],
  ["events.csv", "events.csv"],
  ["Watering Can.jpg", "pics/watering can.jpg"],
  ["cards.png", "art/cards.png"],
])("puts %s at %s", (name, path) => {
  expect(placeFor(name, ["data/cards.csv", "pics/watering can.png"])).toBe(path);
});

it("names a picture after its card, unless the card's row names a file", () => {
  const rows = [
    ["name", "Image"],
    ["Żółw / 2", ""],
    ["Pie", "food\\pie.png"],
    ["Tea", "Hot Cup"],
  ];
  const names = rows.map(([card = ""], row) => pictureName(rows, row, card, "IMG_1.JPG"));
  expect(names.slice(1)).toEqual(["art/zolw2.jpg", "food/pie.png", "art/hotcup.jpg"]);
});

it("takes any script or text alone, but among several only the game's own", () => {
  const names = ["README.md", "Rules.md", "old.luau", "game.luau", "events.csv"];
  expect(names.filter((name) => isStray(name, names.length))).toEqual(["README.md", "old.luau"]);
  expect(isStray("README.md", 1)).toBe(false);
});

it.each([
  ["rules.md", "rules.md"],
  ["cards.xlsx", "cards.csv"],
  ["art/pie.jpg", "art/Pie.png"],
  ["art/cards.png", undefined],
])("knows what %s replaces", (path, replaced) => {
  expect(replacedBy(path, ["rules.md", "cards.csv", "art/Pie.png"])).toEqual(replaced);
});
