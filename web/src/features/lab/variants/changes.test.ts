import { create } from "@bufbuild/protobuf";
import { expect, it } from "vitest";
import { VariantKeySchema } from "@/gen/parlour/rooms/v1/games_pb";
import { changesOf } from "./changes";

const keys = [
  { name: "win", defaults: ["15"] },
  { name: "row2", defaults: ["4"] },
  { name: "card#.points", defaults: ["0", "1", "3"] },
  { name: "#.cost", defaults: ["2", "7"], members: ["wind1", "pearl"] },
].map((key) => create(VariantKeySchema, key));

it("finds each key's standard value, in a family too", () => {
  const changes = changesOf("card2.points=5;new=1;row2=6;win=10", keys);
  expect(changes.map(({ name, value, standard }) => [name, value, standard])).toEqual([
    ["card2.points", "5", "3"],
    ["new", "1", undefined],
    ["row2", "6", "4"],
    ["win", "10", "15"],
  ]);
});

it("finds a member by its name, which may have digits", () => {
  const changes = changesOf("pearl.cost=1;wind1.cost=3;kelp.cost=1", keys);
  expect(changes.map(({ standard }) => standard)).toEqual(["7", "2", undefined]);
});

it("finds nothing in the standard rules", () => {
  expect(changesOf("", keys)).toEqual([]);
});
