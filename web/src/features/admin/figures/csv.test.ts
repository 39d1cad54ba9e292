import fc from "fast-check";
import { expect, it } from "vitest";
import { createText } from "@/i18n/useText";
import { toCsv } from "./csv";
import type { Dataset } from "./datasets";
import { messages } from "./messages";

const english = createText(messages, "en");

function blocksOf(names: string[]): Dataset {
  return {
    subject: "player",
    columns: [{ heading: "blocks", unit: "count" }],
    rows: names.map((name, index) => ({
      subject: { player: { id: `id-${index}`, name } },
      values: [index],
    })),
  };
}

/** Reads RFC 4180 strictly: anything else between the fields is an error. */
function parse(file: string): string[][] {
  const field = /(?:"((?:[^"]|"")*)"|([^",\r\n]*))(,|\r\n)/y;
  const records: string[][] = [];
  let fields: string[] = [];
  for (field.lastIndex = 1; field.lastIndex < file.length; ) {
    const match = field.exec(file);
    if (!match) throw new Error(`record ${records.length} is malformed`);
    fields.push(match[1]?.replaceAll('""', '"') ?? match[2] ?? "");
    if (match[3] === ",") continue;
    records.push(fields);
    fields = [];
  }
  return records;
}

it("writes a byte order mark, quoted text, bare numbers and CRLF", () => {
  expect(toCsv(blocksOf(['Żaneta "Z", Łódź']), english)).toBe(
    `\ufeff"Player","Player id","Blocks"\r\n"'Żaneta ""Z"", Łódź","id-0",0\r\n`,
  );
});

it("gives durations in seconds with a decimal point, and leaves absent ones empty", () => {
  const dataset: Dataset = {
    subject: "day",
    columns: [{ heading: "median", unit: "seconds" }],
    rows: [
      { subject: { day: "2026-03-01" }, values: [1234.56789] },
      { subject: { day: "2026-03-02" }, values: [undefined] },
    ],
  };
  expect(toCsv(dataset, createText(messages, "de"))).toBe(
    `\ufeff"Tag","Median (Sekunden)"\r\n"2026-03-01",1234.568\r\n"2026-03-02",\r\n`,
  );
});

const FORMULAS = ["=1+1", "+1", "-1", "@SUM(A1)", "\t=1", "\r=1", " =1", "＝1"];
const VALUES = ["007", "1e5", "1/2", "May 5", "TRUE", "WAHR", "'quoted'"];

it.each([...FORMULAS, ...VALUES])("keeps %j as text", (name) => {
  expect(toCsv(blocksOf([name]), english)).toContain(`\r\n"'${name}",`);
});

it("keeps any name whole, in one cell, behind an apostrophe", () => {
  const unit = fc.oneof(
    fc.constantFrom(...`"',;=+-@\t\r\n0e`),
    fc.string({ unit: "binary", maxLength: 1 }),
  );
  fc.assert(
    fc.property(fc.array(fc.string({ unit })), (names) => {
      const [, ...records] = parse(toCsv(blocksOf(names), english));
      expect(records).toEqual(names.map((name, index) => [`'${name}`, `id-${index}`, `${index}`]));
    }),
  );
});
