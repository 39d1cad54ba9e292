import { create } from "@bufbuild/protobuf";
import { expect, it } from "vitest";
import { CountSeriesSchema, DurationSeriesSchema } from "@/gen/parlour/common/v1/figures_pb";
import { CountBlocksResponseSchema } from "@/gen/parlour/friends/v1/admin_pb";
import { CountIgnoresResponseSchema } from "@/gen/parlour/lobby/v1/admin_pb";
import { countDataset, type Dataset, durationDataset, ignoreDataset, keyOf } from "./datasets";

const DAYS = ["2026-03-01", "2026-03-02"];
const ABSENT = undefined;

const cells = ({ rows }: Dataset) => rows.map((row) => [keyOf(row), ...row.values]);

it("fills a day without data with a count of zero, and no median", () => {
  const date = "2026-03-02";
  const counts = create(CountSeriesSchema, { days: [{ date, count: 3 }] });
  const durations = { count: 2, medianSeconds: 5, p90Seconds: 9 };
  const waits = create(DurationSeriesSchema, { days: [{ date, durations }] });
  expect(cells(countDataset(DAYS, [["guests", counts]]))).toEqual([
    ["2026-03-01", 0],
    [date, 3],
  ]);
  expect(cells(durationDataset(DAYS, waits))).toEqual([
    ["2026-03-01", ABSENT, ABSENT, 0],
    [date, 5, 9, 2],
  ]);
});

const ada = { id: "ada", name: "Guest" };
const bob = { id: "bob", name: "Guest" };
const blocks = {
  truncated: false,
  ...create(CountBlocksResponseSchema, {
    players: [
      { player: ada, made: 1 },
      { player: bob, received: 1 },
    ],
  }),
};
const offers = {
  truncated: false,
  ...create(CountIgnoresResponseSchema, {
    players: [{ player: bob, made: { invitationsDeclined: 2, challengesUnanswered: 3 } }],
  }),
};

it("joins blocks and offers by the player's id, the most first", () => {
  expect(cells(ignoreDataset("made", blocks, offers))).toEqual([
    ["bob", 0, 2, 0, 0, 3],
    ["ada", 1, 0, 0, 0, 0],
  ]);
  expect(cells(ignoreDataset("received", blocks, offers))).toEqual([["bob", 1, 0, 0, 0, 0]]);
});

it("claims no zero where a list is missing or cut short", () => {
  expect(cells(ignoreDataset("made", undefined, offers))).toEqual([["bob", ABSENT, 2, 0, 0, 3]]);
  expect(cells(ignoreDataset("made", blocks, { ...offers, truncated: true }))).toEqual([
    ["bob", 0, 2, 0, 0, 3],
    ["ada", 1, ABSENT, ABSENT, ABSENT, ABSENT],
  ]);
});
