import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { reasonOf } from "@/api/errors";
import { useClient } from "@/api/useBackend";
import { type Limits, type File as Listed, StudioService } from "@/gen/parlour/studio/v1/studio_pb";
import { useTransfers } from "../draft/useDraft";
import { useStudio } from "../useStudio";
import { useWorkspace } from "../useWorkspace";
import { hasType, PICTURE_TYPES, placeFor, replacedBy, SHEET_TYPES } from "./names";
import { refuseIfLarger } from "./size";

export interface Upload {
  file: File;
  /** By default, it goes by the file's name. */
  path?: string;
}

interface Placed extends Required<Upload> {
  /** The file that it replaces. */
  old: string | undefined;
}

/** Whether an upload may replace these files. */
export interface Question {
  paths: string[];
  answer(mayReplace: boolean): void;
}

function limitFor(path: string, limits: Limits | undefined) {
  if (hasType(path, PICTURE_TYPES)) return limits?.pictureBytes;
  return hasType(path, SHEET_TYPES) ? limits?.sheetBytes : limits?.textBytes;
}

/**
 * Adds files to the draft, one after another, and gives the paths that they got. It waits for an
 * answer to its `question` before it replaces work that the newest version lacks.
 */
export function useUpload() {
  const { game, draft, listing } = useWorkspace();
  const studio = useClient(StudioService);
  const transfers = useTransfers();
  const limits = useStudio().data?.limits;
  const [question, setQuestion] = useState<Question>();

  async function newestFiles() {
    try {
      return (await studio.getVersion({ game: game.id })).files;
    } catch (error) {
      if (reasonOf(error) === "VERSION_NOT_FOUND") return [];
      throw error;
    }
  }

  async function mayReplace(replaced: Listed[]): Promise<boolean> {
    if (replaced.length === 0) return true;
    const kept = new Set((await newestFiles()).map(({ hash }) => hash));
    const paths = replaced
      .filter(({ path, hash, size }) => draft.hasUnsaved(path) || (size > 0 && !kept.has(hash)))
      .map(({ path }) => path);
    if (paths.length === 0) return true;
    const answered = new Promise<boolean>((answer) => setQuestion({ paths, answer }));
    return answered.finally(() => setQuestion(undefined));
  }

  async function send(revision: bigint, { file, path, old }: Placed) {
    const saved = await transfers.write(game.id, revision, path, file);
    // The card would go on showing an older picture that differs only in its spelling or format.
    if (!old || old === saved.path || !hasType(path, PICTURE_TYPES)) return saved;
    const left = await studio.deleteFile({ game: game.id, revision: saved.revision, path: old });
    return { ...saved, revision: left.draft?.revision ?? saved.revision };
  }

  const uploading = useMutation({
    async mutationFn(uploads: Upload[]) {
      for (const { file } of uploads)
        refuseIfLarger(file.name, file.size, limitFor(file.name, limits));
      await draft.refresh();
      const { files } = draft.state.get().listing ?? listing;
      const paths = files.map(({ path }) => path);
      const placed = uploads.map(({ file, path = placeFor(file.name, paths) }) => ({
        file,
        path,
        old: replacedBy(path, paths),
      }));
      const replaced = placed.flatMap(({ old }) => old ?? []);
      if (!(await mayReplace(files.filter(({ path }) => replaced.includes(path))))) return [];
      const stored: string[] = [];
      await draft.replace(replaced, async (first) => {
        let revision = first;
        for (const upload of placed) {
          const saved = await send(revision, upload);
          revision = saved.revision;
          stored.push(saved.path);
        }
      });
      return stored;
    },
  });
  return { ...uploading, question };
}
