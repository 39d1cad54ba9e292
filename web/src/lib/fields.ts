/** For the few small shapes that Home reads. Valibot would add 3 kB to its script. */

type Fields = Partial<Record<string, unknown>>;

/** An object's fields. Anything else has none. */
export function fieldsOf(value: unknown): Fields {
  return typeof value === "object" ? { ...value } : {};
}

/** The fields of an object in JSON. Any other text has none. */
export function readFields(json: string): Fields {
  try {
    return fieldsOf(JSON.parse(json));
  } catch {
    return {};
  }
}

export const isText = (value: unknown) => typeof value === "string";
