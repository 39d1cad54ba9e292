import { slug } from "@/games/script/design";
import { type Rows, RULES_PAGE, SCRIPT, withoutExtension } from "../draft/content";
import { cellAt, fieldsOf } from "../sheet/cells";

export const PICTURE_TYPES = ".png,.jpg,.jpeg,.webp,.gif";
export const SHEET_TYPES = ".csv,.tsv,.xlsx";
export const FILE_TYPES = `.luau,.md,${SHEET_TYPES},${PICTURE_TYPES}`;

const PICTURE_FOLDER = "art";
const PICTURE_FIELDS = ["picture", "image", "art"];

const extensionOf = (path: string) => path.slice(withoutExtension(path).length).toLowerCase();
export const hasType = (path: string, types: string) =>
  types.split(",").includes(extensionOf(path));
export const baseName = (path: string) => withoutExtension(path.split("/").at(-1) ?? "");

/** Where a picture goes, so that the card in a row gets it. */
export function pictureName(rows: Rows, row: number, card: string, uploaded: string): string {
  const column = fieldsOf(rows).findIndex((field) => PICTURE_FIELDS.includes(field));
  const named = cellAt(rows, { row, column }).trim().replaceAll("\\", "/");
  if (hasType(named, PICTURE_TYPES)) return named;
  return `${PICTURE_FOLDER}/${slug(named || card)}${extensionOf(uploaded)}`;
}

/** Among several files, a script or text of another name, such as a README, is not the game's. */
export function isStray(name: string, among: number): boolean {
  const isOwn = [SCRIPT, RULES_PAGE].includes(name.toLowerCase());
  return among > 1 && hasType(name, ".luau,.md") && !isOwn;
}

/** The file whose place an upload to this path takes. */
export function replacedBy(path: string, paths: readonly string[]): string | undefined {
  const types = [PICTURE_TYPES, SHEET_TYPES].find((it) => hasType(path, it));
  const alike = types ? namesakes(path, paths, types) : [];
  return alike.length === 1 ? alike[0] : paths.find((it) => it === path);
}

/** Where an uploaded file goes. A game has one script and one rules page, whatever they are called. */
export function placeFor(name: string, paths: readonly string[]): string {
  if (hasType(name, ".luau")) return SCRIPT;
  if (hasType(name, ".md")) return RULES_PAGE;
  const types = hasType(name, PICTURE_TYPES) ? PICTURE_TYPES : SHEET_TYPES;
  const [old] = namesakes(name, paths, types);
  if (old) return withoutExtension(old) + extensionOf(name);
  return types === PICTURE_TYPES ? `${PICTURE_FOLDER}/${name}` : name;
}

/** The files of these types that a game can't tell from this one by name. */
export function namesakes(path: string, paths: readonly string[], types: string): string[] {
  return paths.filter((it) => hasType(it, types) && slug(baseName(it)) === slug(baseName(path)));
}
