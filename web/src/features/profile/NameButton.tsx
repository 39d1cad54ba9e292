import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { ErrorNotice } from "@/api/ErrorNotice";
import { useText } from "@/i18n/useText";
import { Button } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";
import { TextField } from "@/ui/Field";
import { Icon } from "@/ui/Icon";
import { Stack } from "@/ui/Surface";
import { messages } from "./messages";
import styles from "./NameButton.module.css";

const LONGEST_NAME = 32;

interface Props {
  name: string;
  rename(name: string): Promise<unknown>;
}

/** A name that changes with a click. */
export function NameButton({ name, rename }: Props) {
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
      {editing && <RenameDialog name={name} rename={rename} onClose={() => setEditing(false)} />}
    </>
  );
}

function RenameDialog({ name, rename, onClose }: Props & { onClose(): void }) {
  const t = useText(messages);
  const [draft, setDraft] = useState(name);
  const saving = useMutation({ mutationFn: () => rename(draft), onSuccess: onClose });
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
          <ErrorNotice error={saving.error} />
          <Button type="submit" tone="primary" disabled={saving.isPending || !draft.trim()}>
            {t("save")}
          </Button>
        </Stack>
      </form>
    </Dialog>
  );
}
