import { useState } from "react";
import { useCatalog, useGameName } from "@/games/useCatalog";
import type { SavedVariant } from "@/gen/parlour/experiments/v1/experiments_pb";
import { useText } from "@/i18n/useText";
import { Button, ButtonLink } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";
import { Loading } from "@/ui/Loading";
import { Row, Stack } from "@/ui/Surface";
import NewTableForm from "../../new-table/NewTableForm";
import { formPath } from "../form/draft";
import styles from "../lab.module.css";
import { PeopleButton } from "../PeopleButton";
import { Refusal } from "../Refusal";
import { Section } from "../Section";
import { messages } from "./messages";
import { useVariantChanges, useVariants } from "./useVariants";

export function SavedVariants() {
  const t = useText(messages);
  const { data: variants, error, isPending, refetch } = useVariants();
  return (
    <Section title={t("saved")} note={variants?.length === 0 ? t("none") : undefined}>
      {isPending && <Loading />}
      <Refusal error={error} onRetry={refetch} />
      {!!variants?.length && (
        <ul className={styles.list}>
          {variants.map((saved) => (
            <Entry key={`${saved.game} ${saved.name}`} saved={saved} />
          ))}
        </ul>
      )}
    </Section>
  );
}

function Entry({ saved }: { saved: SavedVariant }) {
  const { name, variant } = saved;
  const t = useText(messages);
  const game = useCatalog().data?.find(({ id }) => id === saved.game);
  const { deleting } = useVariantChanges();
  const [dialog, setDialog] = useState<"play" | "delete">();
  const close = () => setDialog(undefined);
  return (
    <li>
      <b>{name}</b>
      <small>
        {useGameName(saved.game)} · <code>{variant}</code>
      </small>
      <Row>
        <ButtonLink small to={formPath({ game: saved.game, kind: "compare", variant })}>
          {t("study")}
        </ButtonLink>
        <Button small disabled={!game} onClick={() => setDialog("play")}>
          {t("playSaved")}
        </Button>
        <PeopleButton game={saved.game} variant={variant} />
        <Button small tone="quiet" onClick={() => setDialog("delete")}>
          {t("delete")}
        </Button>
      </Row>
      {dialog === "play" && game && (
        <Dialog title={name} onClose={close}>
          <NewTableForm game={game} variant={variant} />
        </Dialog>
      )}
      {dialog === "delete" && (
        <Dialog title={t("deleteQuestion", { name })} onClose={close}>
          <Stack>
            <code>{variant}</code>
            <Refusal error={deleting.error} />
            <Button
              tone="primary"
              disabled={deleting.isPending}
              onClick={() => deleting.mutate(saved)}
            >
              {t("delete")}
            </Button>
          </Stack>
        </Dialog>
      )}
    </li>
  );
}
