import type { VariantKey } from "@/gen/parlour/rooms/v1/games_pb";

/** A member's name in a variant, such as `card7.points` or `pearl.cost`. */
export function memberName({ name, members }: VariantKey, member: number): string {
  return name.replace("#", () => members[member] ?? `${member}`);
}

/** A sheet's column as the designer wrote it. The key's own name has lost its spaces and accents. */
export const columnOf = ({ help }: VariantKey) => help.replace(/^a card's /, "");

/** The key that a variant means by a name, and which of its members. */
export function findKey(keys: readonly VariantKey[], name: string) {
  const plain = keys.find((key) => key.name === name);
  if (plain) return { key: plain, member: 0 };
  for (const key of keys) {
    const [before = "", after] = key.name.split("#");
    if (after === undefined || !name.startsWith(before) || !name.endsWith(after)) continue;
    const id = name.slice(before.length, name.length - after.length);
    const member = key.members.length > 0 ? key.members.indexOf(id) : Number(id);
    if (member >= 0) return { key, member };
  }
  return undefined;
}
