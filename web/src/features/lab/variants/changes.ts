import type { VariantKey } from "@/gen/parlour/rooms/v1/games_pb";

export interface Change {
  /** As the variant has it, such as `card7.points`. */
  name: string;
  value: string;
  /** Absent if the game doesn't list the key. */
  key: VariantKey | undefined;
  standard: string | undefined;
}

/** What a variant in its canonical form changes, each with its standard value. */
export function changesOf(variant: string, keys: readonly VariantKey[]): Change[] {
  return [...variant.matchAll(/([^;=]+)=([^;]*)/g)].map(([, name = "", value = ""]) => {
    const plain = keys.find((key) => key.name === name);
    const key = plain ?? keys.find((family) => family.name === name.replace(/\d+/, "#"));
    const member = plain ? 0 : Number(/\d+/.exec(name)?.[0]);
    return { name, value, key, standard: key?.defaults[member] };
  });
}
