import { hasKey, type KeyOf } from "@/i18n/messages";
import type { Text } from "@/i18n/useText";
import type { Difference, Interval, Verdict } from "./shapes";
import { terms } from "./terms.messages";

export type Words = ReturnType<typeof createWords>;

interface Named {
  noun: string;
  id: string;
  name?: string | undefined;
  text?: string | undefined;
}

const ONE_DECIMAL = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
const NOTHING = "–";

/** Writes the lab's figures and names in the reader's language. */
export function createWords(t: Text<KeyOf<typeof terms>>) {
  const { formatNumber } = t.intl;
  const known = (key: string) => (hasKey(terms, key) ? t(key) : undefined);
  const decimal = (value: number) => formatNumber(value, ONE_DECIMAL);
  const percent = (rate: number | null | undefined) =>
    typeof rate !== "number" ? NOTHING : formatNumber(rate, { style: "percent", ...ONE_DECIMAL });
  const signed = (value: number, digits: object = ONE_DECIMAL) =>
    formatNumber(value, { signDisplay: "exceptZero", ...digits }).replace("-", "−");
  const range = ([low, high]: Interval, write: (end: number) => string = percent) =>
    t("range", { low: write(low), high: write(high) });
  const seat = (index: number) => t("seat", { number: index + 1 });
  const points = (share: number | null | undefined) =>
    typeof share !== "number" ? NOTHING : t("points", { amount: signed(100 * share) });
  const pointsRange = (ends: Interval | null | undefined) =>
    ends ? range(ends, (end) => signed(100 * end)) : NOTHING;

  /** A name that is only a noun and an id can be translated. Any other is the game's own. */
  function itemName({ noun, id, name }: Named): string {
    if (!name || name === `${noun} ${id}`) return `${known(`noun.${noun}`) ?? noun} ${id}`;
    return name.charAt(0).toUpperCase() + name.slice(1);
  }
  const item = (named: Named) => itemName(named) + (named.text ? ` (${named.text})` : "");

  function measure(row: Difference): string {
    if (row.measure === "seat") return t("measure.wins", { name: seat(row.seat) });
    if (row.measure === "bot") return t("measure.wins", { name: row.name });
    if (row.measure === "role") return t("measure.role", { name: row.name });
    return t(
      `measure.${row.measure}`,
      "id" in row ? { name: item({ ...row, name: row.item }) } : {},
    );
  }

  function difference(row: Difference) {
    const [write, scale, unit] =
      row.measure === "length" ? [decimal, 1, "moves" as const] : [percent, 100, "points" as const];
    const figure = row.measure === "item_value" ? points : write;
    return {
      what: measure(row),
      value: figure(row.value),
      base: figure(row.base_value),
      delta: t(unit, { amount: signed(scale * row.delta) }),
      range: range(row.interval, (end) => signed(scale * end)),
    };
  }

  return {
    count: (value: number) => formatNumber(value),
    whole: (value: number) => formatNumber(value, { maximumFractionDigits: 0, useGrouping: false }),
    percentTick: (rate: number) =>
      formatNumber(rate, { style: "percent", maximumFractionDigits: 2 }),
    pointsTick: (change: number) => signed(100 * change, { maximumFractionDigits: 2 }),
    group: (name: string) => known(`group.${name}`) ?? t("group", { name }),
    verdict: (verdict: Verdict) => t(`verdict.${verdict}`),
    decimal,
    percent,
    range,
    points,
    pointsRange,
    seat,
    itemName,
    item,
    difference,
  };
}
