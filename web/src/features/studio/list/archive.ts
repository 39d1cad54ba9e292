import { zipSync } from "fflate";
import { FILE_TYPES, hasType } from "../files/names";
import { refuseIfLarger } from "../files/size";

const isHidden = (path: string) =>
  path
    .split("/")
    .slice(1)
    .some((part) => /^[.~]/.test(part));

/** A chosen folder as a zip file, without what no game reads. */
export async function archiveOf(
  files: readonly File[],
  mostBytes: number | undefined,
): Promise<Blob> {
  const wanted = files.filter(
    (it) => hasType(it.name, FILE_TYPES) && !isHidden(it.webkitRelativePath),
  );
  const folder = files[0]?.webkitRelativePath.split("/")[0] ?? "";
  refuseIfLarger(
    folder,
    wanted.reduce((sum, { size }) => sum + size, 0),
    mostBytes,
  );
  const entries = await Promise.all(
    wanted.map(async (file) => [
      file.webkitRelativePath || file.name,
      new Uint8Array(await file.arrayBuffer()),
    ]),
  );
  // Pictures, which are most of it, are compressed already.
  return new Blob([new Uint8Array(zipSync(Object.fromEntries(entries), { level: 0 }))]);
}
