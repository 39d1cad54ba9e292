import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { ErrorNotice } from "@/api/ErrorNotice";
import type { Messages } from "@/i18n/messages";
import { useText } from "@/i18n/useText";
import { Button } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";
import { TextField } from "@/ui/Field";
import { Icon } from "@/ui/Icon";
import { Notice } from "@/ui/Notice";
import { Stack } from "@/ui/Surface";
import { messages } from "./messages";
import styles from "./NameButton.module.css";

const LONGEST_NAME = 32;

const squeeze = (name: string) => name.replace(/\s/g, "");

interface Props {
  name: string;
  /** Gives the name that the server chose, which may be another. */
  rename(name: string): Promise<string | undefined>;
  refusals?: Messages;
}

/** A name that changes with a click. */
export function NameButton(props: Props) {
  const { name } = props;
  const t = useText(messages);
  const [editing, setEditing] = useState(false);
  return (
    <>
      <button
        type="button"
        className={styles.name}
        aria-label={t("change", { name })}
        onClick={() => setEditing(true)}
      >
        <span>{name}</span>
        <Icon name="pencil" />
      </button>
      {editing && <RenameDialog {...props} onClose={() => setEditing(false)} />}
    </>
  );
}

function RenameDialog({ name, rename, refusals, onClose }: Props & { onClose(): void }) {
  const t = useText(messages);
  const [draft, setDraft] = useState(name);
  const saving = useMutation({
    async mutationFn() {
      const given = await rename(draft);
      // Tidied spaces are not worth a word.
      return given && squeeze(given) !== squeeze(draft) ? given : undefined;
    },
    onSuccess: (otherName) => (otherName ? setDraft(otherName) : onClose()),
  });
  return (
    <Dialog title={t("title")} onClose={onClose}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          saving.mutate();
        }}
      >
        <Stack>
          <TextField
            data-autofocus
            required
            label={t("name")}
            hint={t("hint")}
            maxLength={LONGEST_NAME}
            value={draft}
            onChange={({ target }) => setDraft(target.value)}
            onFocus={({ target }) => target.select()}
          />
          {saving.data && <Notice>{t("otherName", { name: saving.data })}</Notice>}
          <ErrorNotice error={saving.error} {...(refusals && { refusals })} />
          <Button type="submit" tone="primary" disabled={saving.isPending || !draft.trim()}>
            {t("save")}
          </Button>
        </Stack>
      </form>
    </Dialog>
  );
}
