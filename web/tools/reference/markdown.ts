import {
  type DescField,
  type DescMessage,
  type DescMethod,
  type DescService,
  type FileRegistry,
  ScalarType,
} from "@bufbuild/protobuf";
import { MethodOptions_IdempotencyLevel as Idempotency } from "@bufbuild/protobuf/wkt";
import { commentOn } from "./comments";
import { type Package, packageOf, scopeOf, type Type } from "./contracts";

const REPEATING = {
  [Idempotency.NO_SIDE_EFFECTS]: "Only reads. ",
  [Idempotency.IDEMPOTENT]: "Safe to repeat. ",
  [Idempotency.IDEMPOTENCY_UNKNOWN]: "",
};

const code = (text: string) => `\`${text}\``;
/** A name within its package, such as `VariantKey.Choice`. */
const shortName = ({ typeName }: { typeName: string }) => typeName.split(".").slice(3).join(".");
const rpcTitle = ({ parent, name }: DescMethod) => `${parent.name}.${name}`;
const anchor = (heading: string) => heading.toLowerCase().replaceAll(".", "");
const blocks = (...parts: string[]) => parts.filter(Boolean).join("\n\n");

function table(head: string[], rows: string[][]): string {
  const line = (cells: string[]) =>
    `| ${cells.map((it) => it.replaceAll("|", "\\|")).join(" | ")} |`;
  return [head, head.map(() => "---"), ...rows].map(line).join("\n");
}

/** A table of every service, with links to the pages in `folder`. */
export function index(packages: Package[], folder: string): string {
  const rows = packages.flatMap(({ name, services }) =>
    services.map((service) => [
      `[${code(service.typeName)}](${folder}/${name}.md#${anchor(service.name)})`,
      service.methods.map((method) => method.name).join(", "),
    ]),
  );
  return table(["Service", "RPCs"], rows);
}

/** One package's page. A request or a response is shown with its RPC, and other types at the end. */
export function page({ name, services, types }: Package, registry: FileRegistry): string {
  const others = types.toSorted((a, b) => a.typeName.localeCompare(b.typeName, "en"));
  return `${blocks(
    `# parlour.${name}.v1`,
    `Part of [the API's reference](../api.md#reference). \`make docs\` writes this page from
[the protos](../../../proto/parlour/${name}/v1).`,
    ...services.map((service) => serviceSection(service, registry)),
    others.length > 0 ? "## Types" : "",
    ...others.map(typeSection),
  )}\n`;
}

function serviceSection(service: DescService, registry: FileRegistry): string {
  const rpcs = service.methods.map((method) => rpcSection(method, registry));
  return blocks(`## ${service.name}`, commentOn(service), ...rpcs);
}

function rpcSection(method: DescMethod, registry: FileRegistry): string {
  const scope = scopeOf(method, registry);
  const access = scope ? `API tokens need the scope ${code(scope)}.` : "Closed to API tokens.";
  const part = (title: string, message: DescMessage) =>
    message.fields.length > 0 ? fieldTable(title, message) : `The ${title.toLowerCase()} is empty.`;
  const response = method.methodKind === "unary" ? "Response" : "Streamed response";
  return blocks(
    `### ${rpcTitle(method)}`,
    commentOn(method),
    `_${REPEATING[method.idempotency]}${access}_`,
    part("Request", method.input),
    part(response, method.output),
  );
}

function typeSection(type: Type): string {
  const heading = blocks(`### ${shortName(type)}`, commentOn(type));
  if (type.kind === "message") return blocks(heading, fieldTable("Field", type));
  const values = type.values.filter((value) => value.number !== 0);
  const rows = values.map((value) => [code(value.name), commentOn(value)]);
  return blocks(heading, table(["Value", "Meaning"], rows));
}

function fieldTable(title: string, message: DescMessage): string {
  const rows = message.fields.map((field) => [code(field.name), typeOf(field), commentOn(field)]);
  return table([title, "Type", "Meaning"], rows);
}

function typeOf(field: DescField): string {
  const scalar = (type: ScalarType) => ScalarType[type].toLowerCase();
  const used = field.message ?? field.enum;
  const name = used ? link(used) : scalar(field.scalar as ScalarType);
  if (field.fieldKind === "map") return `map of ${scalar(field.mapKey)} to ${name}`;
  if (field.fieldKind === "list") return `repeated ${name}`;
  if (field.oneof) return `${name}, one of ${code(field.oneof.name)}`;
  return field.proto.proto3Optional ? `optional ${name}` : name;
}

function link(type: Type): string {
  const page = packageOf(type);
  return page ? `[${shortName(type)}](${page}.md#${anchor(shortName(type))})` : type.typeName;
}
