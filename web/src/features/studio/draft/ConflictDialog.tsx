import { useText } from "@/i18n/useText";
import { Button } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";
import { Row, Stack } from "@/ui/Surface";
import styles from "../studio.module.css";
import { ContentDiff } from "../versions/ContentDiff";
import type { Conflict } from "./draft";
import { messages } from "./messages";

interface Props {
  conflict: Conflict;
  onKeep(side: "mine" | "theirs"): void;
  onClose(): void;
}

export function ConflictDialog({ conflict: { path, mine, theirs }, onKeep, onClose }: Props) {
  const t = useText(messages);
  return (
    <Dialog title={t("conflict", { path })} className={styles.wideDialog} onClose={onClose}>
      <Stack>
        <p>{t("conflictDiff")}</p>
        <ContentDiff before={theirs} after={mine} />
        <Row>
          <Button onClick={() => onKeep("mine")}>{t("keepMine")}</Button>
          <Button onClick={() => onKeep("theirs")}>{t("keepTheirs")}</Button>
        </Row>
      </Stack>
    </Dialog>
  );
}
