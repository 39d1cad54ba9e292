/** Edits a variant's text one key at a time. Only the server says whether the text is good. */

const pairsOf = (text: string) => text.split(";").filter((pair) => pair.trim());
const nameOf = (pair: string) => pair.replace(/=.*/s, "").replace(/\s/g, "").toLowerCase();

/** The names of all keys that the text sets. */
export const namesIn = (text: string) => pairsOf(text).map(nameOf);

/** What the text sets a key to, if it does. */
export function readKey(text: string, name: string): string | undefined {
  const pair = pairsOf(text).find((candidate) => nameOf(candidate) === name);
  return pair?.replace(/^[^=]*=?/, "").trimStart();
}

/** Sets a key, or drops it if the value is its standard one. Other pairs stay as they were typed. */
export function writeKey(text: string, name: string, value: string, standard: string): string {
  const others = pairsOf(text).filter((pair) => nameOf(pair) !== name);
  const clean = value.replaceAll(";", "");
  const pairs = clean === standard ? others : [...others, `${name}=${clean}`];
  return pairs.map((pair) => pair.trimStart()).join("; ");
}
