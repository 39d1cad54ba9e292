import { execFileSync } from "node:child_process";
import {
  createFileRegistry,
  type DescEnum,
  type DescMessage,
  type DescMethod,
  type DescService,
  type FileRegistry,
  fromBinary,
  getOption,
} from "@bufbuild/protobuf";
import { FileDescriptorSetSchema } from "@bufbuild/protobuf/wkt";

export type Type = DescMessage | DescEnum;

/** What clients may use of one protobuf package. */
export interface Package {
  /** Such as `rooms` for `parlour.rooms.v1`. */
  name: string;
  services: DescService[];
  /** Those that fields have, and the reasons for refusals. */
  types: Type[];
}

/** Compiles the protos in a folder. */
export function compile(folder: string): FileRegistry {
  const image = execFileSync(
    "buf",
    ["build", folder, "--as-file-descriptor-set", "--output", "-"],
    {
      maxBuffer: 2 ** 26,
    },
  );
  return createFileRegistry(fromBinary(FileDescriptorSetSchema, image));
}

/** `undefined` for a type that is not Parlour's own. */
export function packageOf({ typeName }: { typeName: string }): string | undefined {
  return /^parlour\.(\w+)\./.exec(typeName)?.[1];
}

/** The scope that an API token needs for an RPC, such as `play`. Without one it is refused. */
export function scopeOf(method: DescMethod, registry: FileRegistry): string | undefined {
  const option = registry.getExtension("parlour.common.v1.scope");
  if (!option?.enum) throw new Error("the protos declare no scopes");
  const number = getOption(method, option) as number;
  return number === 0 ? undefined : option.enum.value[number]?.localName.toLowerCase();
}

/** The services that the gateway routes, and the types that they use. */
export function publicPackages(registry: FileRegistry): Package[] {
  const files = [...registry.files];
  const services = files
    .flatMap((file) => file.services)
    .filter(({ name }) => !name.includes("Internal"))
    .sort((a, b) => Number(a.name.includes("Admin")) - Number(b.name.includes("Admin")));

  const types = new Set<Type>();
  function addTypesOfFields(message: DescMessage) {
    for (const field of message.fields) {
      const used = field.message ?? field.enum;
      if (!used || types.has(used)) continue;
      types.add(used);
      if (used.kind === "message") addTypesOfFields(used);
    }
  }
  for (const { input, output } of services.flatMap(({ methods }) => methods)) {
    addTypesOfFields(input);
    addTypesOfFields(output);
  }
  for (const type of files.flatMap((file) => file.enums)) {
    if (type.name.endsWith("Refusal")) types.add(type);
  }

  const names = new Set([...services, ...types].flatMap((each) => packageOf(each) ?? []));
  return [...names].sort().map((name) => ({
    name,
    services: services.filter((service) => packageOf(service) === name),
    types: [...types].filter((type) => packageOf(type) === name),
  }));
}
