import { useMutation } from "@tanstack/react-query";
import { useClient } from "@/api/useBackend";
import { StudioService } from "@/gen/parlour/studio/v1/studio_pb";
import { hasKey } from "@/i18n/messages";
import { useText } from "@/i18n/useText";
import { randomId } from "@/lib/randomId";
import { useLateNavigate } from "@/lib/useLateNavigate";
import { Loading } from "@/ui/Loading";
import { Row } from "@/ui/Surface";
import { useTransfers } from "../draft/useDraft";
import { FileButton } from "../files/FileButton";
import { refuseIfLarger } from "../files/size";
import { gamePath } from "../paths";
import { Refusal } from "../Refusal";
import { useStudio } from "../useStudio";
import { archiveOf } from "./archive";
import { ExampleArt } from "./ExampleArt";
import styles from "./list.module.css";
import { messages } from "./messages";

const MOST_SKIPPED = 10;

type Start = () => Promise<{ game: string; skipped: string[] }>;

/** Starts a game from an example, a folder or a zip file, and opens it. */
export function NewGame() {
  const t = useText(messages);
  const studio = useClient(StudioService);
  const transfers = useTransfers();
  const navigate = useLateNavigate();
  const offer = useStudio();
  const mostBytes = offer.data?.limits?.archiveBytes;
  const creating = useMutation({
    mutationFn: (start: Start) => start(),
    onSuccess({ game, skipped }) {
      const named = skipped.slice(0, MOST_SKIPPED).join(", ");
      const more = skipped.length > MOST_SKIPPED ? ", …" : "";
      navigate(gamePath(game), { state: { skipped: named + more } });
    },
  });
  const create = (start: Start) => creating.isPending || creating.mutate(start);

  async function fromExample(example: string) {
    const { game, skipped } = await studio.createGame({ example, requestId: randomId() });
    return { game: game?.id ?? "", skipped };
  }

  async function fromFolder(files: File[]) {
    return transfers.createGame(await archiveOf(files, mostBytes), randomId());
  }

  async function fromZip(file: File) {
    refuseIfLarger(file.name, file.size, mostBytes);
    return transfers.createGame(file, randomId());
  }

  return (
    <>
      <div className={styles.start}>
        <h2>{t("startFrom")}</h2>
        <Row>
          <FileButton small takes="folder" onFiles={(files) => create(() => fromFolder(files))}>
            {t("uploadFolder")}
          </FileButton>
          <FileButton small accept=".zip" onFiles={([file]) => file && create(() => fromZip(file))}>
            {t("uploadZip")}
          </FileButton>
        </Row>
      </div>
      <Refusal error={offer.error} onRetry={offer.refetch} />
      <Refusal error={creating.error} onDismiss={creating.reset} />
      <ul className={styles.examples} aria-label={t("startFrom")} aria-busy={creating.isPending}>
        {offer.data?.examples.map(({ name, kind }) => {
          const [title, about] = [`${name}.title`, `${name}.about`];
          return (
            <li key={name}>
              <button type="button" onClick={() => create(() => fromExample(name))}>
                <ExampleArt name={name} />
                <b>{hasKey(messages, title) ? t(title) : name}</b>
                <span>{hasKey(messages, about) ? t(about) : kind}</span>
              </button>
            </li>
          );
        })}
      </ul>
      {(offer.isPending || creating.isPending) && <Loading />}
    </>
  );
}
