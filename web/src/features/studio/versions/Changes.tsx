import { useQuery } from "@tanstack/react-query";
import { useClient } from "@/api/useBackend";
import { pictureUrl } from "@/games/script/cards/picture";
import { FileKind, type File as Listed, StudioService } from "@/gen/parlour/studio/v1/studio_pb";
import { useText } from "@/i18n/useText";
import { Loading } from "@/ui/Loading";
import { withoutExtension } from "../draft/content";
import { useTransfers } from "../draft/useDraft";
import { Refusal } from "../Refusal";
import { useWorkspace } from "../useWorkspace";
import { ContentDiff } from "./ContentDiff";
import { messages } from "./messages";
import styles from "./versions.module.css";

/** Pairs the files that differ. A file stays itself in another format. */
function changedFiles(old: readonly Listed[], now: readonly Listed[]) {
  const isKin = (a: Listed, b: Listed) =>
    a.kind === b.kind && withoutExtension(a.path) === withoutExtension(b.path);
  const pairs = now.map((file) => ({
    file,
    before: old.find(({ path }) => path === file.path) ?? old.find((it) => isKin(it, file)),
    after: file as Listed | undefined,
  }));
  const removed = old
    .filter((file) => !pairs.some(({ before }) => before === file))
    .map((file) => ({ file, before: file, after: undefined }));
  return [...pairs, ...removed]
    .filter(({ before, after }) => before?.hash !== after?.hash)
    .sort((a, b) => a.file.kind - b.file.kind);
}

/** What differs between two versions, where 0 stands for the draft. */
export function Changes({ version, base }: { version: number; base: number }) {
  const t = useText(messages);
  const studio = useClient(StudioService);
  const transfers = useTransfers();
  const { game, listing } = useWorkspace();

  const filesOf = async (number: number) =>
    number === 0
      ? listing.files
      : (await studio.getVersion({ game: game.id, version: number })).files;
  const read = (number: number, file: Listed | undefined) =>
    file && file.kind !== FileKind.PICTURE ? transfers.read(game.id, number, file) : undefined;
  const { data, error, refetch } = useQuery({
    queryKey: ["changes", game.id, base, version || `draft ${listing.revision}`],
    staleTime: Number.POSITIVE_INFINITY,
    async queryFn() {
      const files = changedFiles(...(await Promise.all([filesOf(base), filesOf(version)])));
      return Promise.all(
        files.map(async (change) => ({
          ...change,
          contents: await Promise.all([read(base, change.before), read(version, change.after)]),
        })),
      );
    },
  });

  if (error) return <Refusal error={error} onRetry={refetch} />;
  if (!data) return <Loading />;
  if (data.length === 0) return <p className={styles.soft}>{t("sameFiles")}</p>;
  const picture = (file: Listed | undefined, alt: string) =>
    file && (
      <img
        src={pictureUrl({ game: game.id, version: 0 }, file.pictureName)}
        alt={alt}
        loading="lazy"
      />
    );
  return data.map(({ file, before, after, contents }) => (
    <div key={file.path} className={styles.file}>
      <h3>
        {file.path} {!(before && after) && <small>{t(after ? "added" : "removed")}</small>}
      </h3>
      {file.kind === FileKind.PICTURE ? (
        <p className={styles.pictures}>
          {picture(before, t("before"))} {before && after && "→"} {picture(after, t("after"))}
        </p>
      ) : (
        <ContentDiff before={contents[0]} after={contents[1]} />
      )}
    </div>
  ));
}
