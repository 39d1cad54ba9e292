import type { Translate } from "@/i18n/messages";
import { type Dataset, keyOf, type Word } from "./datasets";

/** Without it, Excel takes the file for the system's old encoding. */
const BYTE_ORDER_MARK = "\ufeff";

const quoted = (text: string) => `"${text.replaceAll('"', '""')}"`;

/**
 * Quotes don't stop a spreadsheet from reading `=1+1`, `007`, `May 5` or `WAHR` as something else.
 * What it converts depends on its language, so every name gets the apostrophe.
 */
const asText = (name: string) => quoted(`'${name}`);

const asNumber = (value: number | undefined) =>
  value === undefined ? "" : `${Number(value.toFixed(3))}`;

/** A dataset as an RFC 4180 file. */
export function toCsv({ subject, columns, rows }: Dataset, t: Translate<Word>): string {
  const headings = [
    t(subject),
    ...(subject === "player" ? [t("playerId")] : []),
    ...columns.map(({ heading, unit }) =>
      unit === "seconds" ? t("inSeconds", { heading: t(heading) }) : t(heading),
    ),
  ];
  // A name comes first, where its quotes hold even in a spreadsheet that splits at semicolons.
  const records = rows.map((row) => [
    ...("player" in row.subject ? [asText(row.subject.player.name)] : []),
    quoted(keyOf(row)),
    ...row.values.map(asNumber),
  ]);
  const lines = [headings.map(quoted), ...records].map((fields) => `${fields.join(",")}\r\n`);
  return BYTE_ORDER_MARK + lines.join("");
}
