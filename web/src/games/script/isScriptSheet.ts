/** Tells a script game by its rules sheet, since a replay may be of one that is no longer listed. */
export function isScriptSheet(json: string): boolean {
  const sheet = Object(JSON.parse(json));
  const lists = ["cards", "zones", "counters", "boards", "actions", "layout"];
  return typeof sheet.version === "number" && lists.every((name) => Array.isArray(sheet[name]));
}
