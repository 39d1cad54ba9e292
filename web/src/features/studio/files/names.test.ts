import { expect, it } from "vitest";
import { pictureName, placeFor } from "./names";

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
