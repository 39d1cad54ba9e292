import type { VariantKey } from "@/gen/parlour/rooms/v1/games_pb";
import { findKey } from "../../new-table/variantKeys";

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
    const { key, member = 0 } = findKey(keys, name) ?? {};
    return { name, value, key, standard: key?.defaults[member] };
  });
}

/** The settings of a variant that its base lacks, as a variant. Both are in their canonical form. */
export function addedSettings(variant: string, base: string): string {
  const before = base.split(";");
  return variant
    .split(";")
    .filter((setting) => !before.includes(setting))
    .join(";");
}
