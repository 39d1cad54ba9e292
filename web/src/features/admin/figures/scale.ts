import type { Column } from "./datasets";

const SECOND = { unit: "second", size: 1 };
const LONGER_UNITS = [
  { unit: "day", size: 86_400 },
  { unit: "hour", size: 3600 },
  { unit: "minute", size: 60 },
];

/** The largest unit of which there are at least two. */
const timeUnit = (seconds: number) =>
  LONGER_UNITS.find(({ size }) => seconds >= 2 * size) ?? SECOND;

/** A figure for people to read. A duration is given in the unit that suits `like`. */
export function formatValue(value: number, unit: Column["unit"], lang: string, like = value) {
  if (unit === "count") return value.toLocaleString(lang);
  const time = timeUnit(like);
  const amount = value / time.size;
  const maximumFractionDigits = amount < 10 ? 1 : 0;
  return amount.toLocaleString(lang, { style: "unit", unit: time.unit, maximumFractionDigits });
}

/** The top of an axis: no less than `most`, and round in its unit, as its half is too. */
export function axisTop(most: number, unit: Column["unit"]): number {
  const { size } = unit === "seconds" ? timeUnit(most) : SECOND;
  for (let power = size; ; power *= 10) {
    const step = [2, 4, 6, 8, 10].find((each) => each * power >= most);
    if (step) return step * power;
  }
}

/** Where the middle of a day lies on the time axis, in percent. */
export const across = (index: number, days: number) => ((index + 0.5) / days) * 100;

/** SVG paths in a box of 100 by 100: a line that breaks at absent values, and a dot for each value. */
export function plot(values: (number | undefined)[], top: number) {
  const points = values.map((value, index) =>
    value === undefined
      ? undefined
      : `${across(index, values.length).toFixed(2)} ${(100 - (value / top) * 100).toFixed(2)}`,
  );
  return {
    line: points.map((at, index) => (at ? `${points[index - 1] ? "L" : "M"}${at}` : "")).join(""),
    dots: points.map((at, index) => (at && values[index] ? `M${at}h0` : "")).join(""),
  };
}
