import { useMutation } from "@tanstack/react-query";
import { useClient } from "@/api/useBackend";
import { type Limits, StudioService } from "@/gen/parlour/studio/v1/studio_pb";
import { useTransfers } from "../draft/useDraft";
import { useStudio } from "../useStudio";
import { useWorkspace } from "../useWorkspace";
import { hasType, namesakes, PICTURE_TYPES, placeFor, SHEET_TYPES } from "./names";
import { refuseIfLarger } from "./size";

export interface Upload {
  file: File;
  /** By default, it goes by the file's name. */
  path?: string;
}

function limitFor(path: string, limits: Limits | undefined) {
  if (hasType(path, PICTURE_TYPES)) return limits?.pictureBytes;
  return hasType(path, SHEET_TYPES) ? limits?.sheetBytes : limits?.textBytes;
}

/** Adds files to the draft, one after another, and gives the paths that they got. */
export function useUpload() {
  const { game, draft, listing } = useWorkspace();
  const studio = useClient(StudioService);
  const transfers = useTransfers();
  const limits = useStudio().data?.limits;
  const paths = listing.files.map(({ path }) => path);

  async function send(revision: bigint, { file, path = placeFor(file.name, paths) }: Upload) {
    const saved = await transfers.write(game.id, revision, path, file);
    // The card would go on showing an older picture that differs only in its spelling or format.
    const [old, ...more] = hasType(path, PICTURE_TYPES)
      ? namesakes(path, paths, PICTURE_TYPES)
      : [];
    if (!old || old === saved.path || more.length > 0) return saved;
    const left = await studio.deleteFile({ game: game.id, revision: saved.revision, path: old });
    return { ...saved, revision: left.draft?.revision ?? saved.revision };
  }

  return useMutation({
    async mutationFn(uploads: Upload[]) {
      for (const { file } of uploads)
        refuseIfLarger(file.name, file.size, limitFor(file.name, limits));
      const stored: string[] = [];
      await draft.change(async (first) => {
        let revision = first;
        for (const upload of uploads) {
          const saved = await send(revision, upload);
          revision = saved.revision;
          stored.push(saved.path);
        }
      });
      return stored;
    },
  });
}
