import { useMutation } from "@tanstack/react-query";
import type { ComponentProps } from "react";
import { useClient } from "@/api/useBackend";
import { PlaytestService } from "@/gen/parlour/studio/v1/playtest_pb";
import { useText } from "@/i18n/useText";
import { Button, IconButton } from "@/ui/Button";
import { TextField } from "@/ui/Field";
import { Panel, Stack } from "@/ui/Surface";
import { messages as chatMessages } from "../../chat/messages";
import { excess } from "../../chat/TextBox";
import { useDraft } from "../../chat/useDraft";
import type { TableParts } from "../../contract";
import { Refusal } from "../Refusal";
import { messages } from "./messages";
import styles from "./notes.module.css";
import { Questions } from "./Questions";
import { useMatchNotes } from "./useMatchNotes";

const LONGEST_REMARK = 500;

type Props = ComponentProps<NonNullable<TableParts["ReplayPanel"]>>;

export default function ReplayPanel(props: Props) {
  return props.match.ending && <Notes {...props} />;
}

/** Lets a match's players pin remarks to the move on the board, and answer the three questions. */
function Notes({ match: { id: matchId }, position, goTo }: Props) {
  const t = useText(messages);
  const chat = useText(chatMessages);
  const client = useClient(PlaytestService);
  const { data, error, refetch, isClosed } = useMatchNotes(matchId);
  const { text, setText, dropSent } = useDraft(`remark.${matchId}`);
  const saving = useMutation({
    mutationFn: (remark: { position: number; text: string }) =>
      client.saveRemark({ matchId, ...remark }),
    onSuccess(_, remark) {
      dropSent(remark.text);
      return refetch();
    },
  });
  if (isClosed) return null;
  if (!data) return <Refusal error={error} onRetry={refetch} />;
  const replaces = data.remarks.some((remark) => remark.position === position);
  const count = excess(text, LONGEST_REMARK);
  return (
    <Panel>
      <form
        className={styles.pinning}
        onSubmit={(event) => {
          event.preventDefault();
          if (!saving.isPending) saving.mutate({ position, text });
        }}
      >
        <TextField
          dir="auto"
          label={t("remarkOn", { position })}
          placeholder={t("remarksNote")}
          error={count > 0 ? chat("tooLong", { count }) : undefined}
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
        <Button type="submit" disabled={!text.trim() || count > 0}>
          {t(replaces ? "replace" : "pin")}
        </Button>
      </form>
      <Refusal error={saving.error} />
      <ul className={styles.remarks} aria-label={t("remarks")} aria-live="polite">
        {data.remarks.map(({ position, text }) => (
          <li key={position}>
            <Button small onClick={() => goTo(position)}>
              {t("move", { position })}
            </Button>
            <p dir="auto">{text}</p>
            <IconButton
              small
              icon="close"
              label={t("remove", { position })}
              onClick={() => saving.mutate({ position, text: "" })}
            />
          </li>
        ))}
      </ul>
      <details className={styles.asking}>
        <summary>{t("howWasIt")}</summary>
        <Stack>
          <small>{t("readers")}</small>
          <Questions matchId={matchId} saved={data.answers} onSaved={refetch} />
        </Stack>
      </details>
    </Panel>
  );
}
