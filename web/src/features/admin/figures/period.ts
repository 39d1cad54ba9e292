import { timestampFromMs } from "@bufbuild/protobuf/wkt";

const DAY_MS = 86_400_000;
const USUAL_DAYS = 30;
export const MOST_DAYS = 400;
export const PRESETS = [1, 7, USUAL_DAYS, 90, 365];

/** Days of UTC, such as `2026-03-01`. Both belong to the period. */
export interface Period {
  from: string;
  to: string;
}

const dayAt = (ms: number) => new Date(ms).toISOString().slice(0, 10);

function isDay(text: string): boolean {
  const ms = Date.parse(text);
  return ms >= 0 && dayAt(ms) === text;
}

const lengthOf = ({ from, to }: Period) => (Date.parse(to) - Date.parse(from)) / DAY_MS + 1;

/** Reads `?from=&to=`, or else `?days=`, a preset that ends today. */
export function readPeriod(params: URLSearchParams, now: number): Period & { preset?: number } {
  if (params.has("from") || params.has("to")) {
    return { from: params.get("from") ?? "", to: params.get("to") ?? "" };
  }
  const preset = PRESETS.find((days) => `${days}` === params.get("days")) ?? USUAL_DAYS;
  return { from: dayAt(now - (preset - 1) * DAY_MS), to: dayAt(now), preset };
}

/** Why the services would refuse a period, if they would. */
export function faultOf(period: Period) {
  if (!isDay(period.from) || !isDay(period.to)) return "badDate";
  if (lengthOf(period) < 1) return "backwards";
  return lengthOf(period) > MOST_DAYS ? "tooLong" : undefined;
}

export function daysOf(period: Period): string[] {
  const start = Date.parse(period.from);
  return Array.from({ length: lengthOf(period) }, (_, index) => dayAt(start + index * DAY_MS));
}

export function requestFor({ from, to }: Period) {
  const startTime = timestampFromMs(Date.parse(from));
  return { period: { startTime, endTime: timestampFromMs(Date.parse(to) + DAY_MS) } };
}
