import { timestampDate } from "@bufbuild/protobuf/wkt";
import { expect, it } from "vitest";
import { daysOf, faultOf, readPeriod, requestFor } from "./period";

const NOW = Date.parse("2028-03-01T23:59:59Z");

it.each([
  ["", { from: "2028-02-01", to: "2028-03-01", preset: 30 }],
  ["days=1", { from: "2028-03-01", to: "2028-03-01", preset: 1 }],
  ["days=1e9", { from: "2028-02-01", to: "2028-03-01", preset: 30 }],
  ["days=7&from=2027-01-01&to=2027-01-05", { from: "2027-01-01", to: "2027-01-05" }],
  ["from=2027-01-01", { from: "2027-01-01", to: "" }],
])("reads ?%s", (query, period) => {
  expect(readPeriod(new URLSearchParams(query), NOW)).toEqual(period);
});

it.each([
  ["2027-01-01", "2027-01-01", undefined],
  ["2027-01-01", "2028-02-04", undefined],
  ["2027-01-01", "2028-02-05", "tooLong"],
  ["2027-01-02", "2027-01-01", "backwards"],
  ["2027-02-30", "2027-03-05", "badDate"],
  ["1969-12-31", "1970-01-01", "badDate"],
  ["2027-01-01", "", "badDate"],
  ["soon", "2027-01-01", "badDate"],
])("judges %j to %j as %s", (from, to, fault) => {
  expect(faultOf({ from, to })).toBe(fault);
});

it("includes the whole of the last day", () => {
  const asked = { from: "2028-02-28", to: "2028-03-01" };
  const { startTime, endTime } = requestFor(asked).period;
  expect(daysOf(asked)).toEqual(["2028-02-28", "2028-02-29", "2028-03-01"]);
  expect(timestampDate(startTime)).toEqual(new Date("2028-02-28T00:00Z"));
  expect(timestampDate(endTime)).toEqual(new Date("2028-03-02T00:00Z"));
});
