/** The part of JSON Schema that schemars writes for a game's types. */
export interface Schema {
  $defs?: Record<string, Schema>;
  $ref?: string;
  title?: string;
  description?: string;
  type?: string | string[];
  const?: unknown;
  enum?: unknown[];
  anyOf?: Schema[];
  oneOf?: Schema[];
  properties?: Record<string, Schema>;
  required?: string[];
  additionalProperties?: Schema | false;
  items?: Schema;
  prefixItems?: Schema[];
  minimum?: number;
  maximum?: number;
  minItems?: number;
  maxItems?: number;
  minLength?: number;
  maxLength?: number;
  pattern?: string;
}

const LIMITS = {
  minimum: "minValue",
  maximum: "maxValue",
  minItems: "minLength",
  maxItems: "maxLength",
  minLength: "minLength",
  maxLength: "maxLength",
} as const;

const KEYWORDS = new Set([
  ...["$schema", "$defs", "$ref", "title", "description", "type", "const", "enum", "pattern"],
  ...["anyOf", "oneOf", "properties", "required", "additionalProperties", "items", "prefixItems"],
  ...Object.keys(LIMITS),
]);

const quote = JSON.stringify;
const nameIn = ($ref: string) => $ref.replace("#/$defs/", "");
const comment = ({ description }: Schema) => (description ? `/** ${description} */\n` : "");

/** A module with a check and a type for each named schema, and `shapes` for the three roots. */
export function gameModule(roots: Record<"view" | "event" | "sheet", Schema>): string {
  const declarations = new Map<string, string>();

  function declare(name: string, schema: Schema, root: Schema): string {
    const source = shape(schema, (used) => {
      const definition = root.$defs?.[used];
      if (!definition) throw new Error(`${name} refers to ${used}, which is not defined`);
      return declare(used, definition, root);
    });
    const declaration = `${comment(schema)}export const ${name} = ${source};
export type ${name} = v.InferOutput<typeof ${name}>;`;
    if ((declarations.get(name) ?? declaration) !== declaration) {
      throw new Error(`two different schemas are called ${name}`);
    }
    declarations.set(name, declaration);
    return name;
  }

  const shapes = Object.entries(roots).map(([part, root]) => {
    // The title of a plain value, such as `null`, is no name for a type.
    const name = /^[A-Z]\w*$/.test(root.title ?? "") ? root.title : undefined;
    return `${part}: ${declare(name ?? `Plain_${part}`, root, root)}`;
  });
  return `${[
    'import * as v from "valibot";',
    ...declarations.values(),
    `export const shapes = { ${shapes.join(", ")} };`,
  ].join("\n\n")}\n`;
}

/** The source of a valibot schema. `use` gives the name by which to call a definition. */
export function shape(schema: Schema, use: (name: string) => string): string {
  const unknown = Object.keys(schema).find((keyword) => !KEYWORDS.has(keyword));
  if (unknown) throw new Error(`the keyword ${unknown} is not supported`);

  if (schema.$ref) return use(nameIn(schema.$ref));
  if ("const" in schema) return `v.literal(${quote(schema.const)})`;
  if (schema.enum) return `v.picklist(${quote(schema.enum)})`;

  const options = alternatives(schema);
  if (!options) return plain(schema, use);
  const words = options.flatMap((option) => option.enum ?? [option.const]);
  if (words.every((word) => typeof word === "string")) return `v.picklist(${quote(words)})`;
  const others = options.filter(({ type }) => type !== "null").map((each) => shape(each, use));
  const source = others.length === 1 ? others.join() : `v.union([${others.join(", ")}])`;
  return others.length < options.length ? `v.nullable(${source})` : source;
}

function alternatives(schema: Schema): Schema[] | undefined {
  if (Array.isArray(schema.type)) return schema.type.map((type) => ({ ...schema, type }));
  const { properties, required = [] } = schema;
  const options = schema.oneOf ?? schema.anyOf;
  if (!properties) return options;
  // A flattened enum: each of its variants also has the fields around it.
  return options?.map((option) => ({
    ...option,
    properties: { ...properties, ...option.properties },
    required: [...required, ...(option.required ?? [])],
  }));
}

function plain(schema: Schema, use: (name: string) => string): string {
  const checks = Object.entries(LIMITS).flatMap(([keyword, check]) => {
    const limit = schema[keyword as keyof typeof LIMITS];
    return limit === undefined ? [] : `v.${check}(${limit})`;
  });
  if (schema.type === "integer") checks.unshift("v.integer()");
  if (schema.pattern) checks.push(`v.regex(${new RegExp(schema.pattern, "u")})`);
  const base = unlimited(schema, use);
  return checks.length > 0 ? `v.pipe(${base}, ${checks.join(", ")})` : base;
}

function unlimited(schema: Schema, use: (name: string) => string): string {
  switch (schema.type) {
    case undefined:
      return "v.unknown()";
    case "integer":
      return "v.number()";
    case "array":
      return array(schema, use);
    case "object":
      return object(schema, use);
    default:
      return `v.${schema.type}()`;
  }
}

function array(schema: Schema, use: (name: string) => string): string {
  const { items = {}, minItems, maxItems } = schema;
  // A pair gets a tuple's type, so that it can be destructured.
  const parts = schema.prefixItems ?? (minItems === 2 && maxItems === 2 && [items, items]);
  return parts
    ? `v.strictTuple([${parts.map((part) => shape(part, use)).join(", ")}])`
    : `v.array(${shape(items, use)})`;
}

/** Unknown fields are dropped and not refused, so that an open tab survives a newer server. */
function object(schema: Schema, use: (name: string) => string): string {
  const { properties = {}, required = [], additionalProperties } = schema;
  const fields = Object.entries(properties).map(([name, field]) => {
    const source = shape(field, use);
    return `${comment(field)}${quote(name)}: ${required.includes(name) ? source : `v.exactOptional(${source})`},\n`;
  });
  const entries = `{\n${fields.join("")}}`;
  return additionalProperties
    ? `v.objectWithRest(${entries}, ${shape(additionalProperties, use)})`
    : `v.object(${entries})`;
}
