import { useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { useState } from "react";
import { ErrorNotice } from "@/api/ErrorNotice";
import { useClient } from "@/api/useBackend";
import { refusals } from "@/features/chat/refusal.messages";
import { MessageService } from "@/gen/parlour/messaging/v1/messages_pb";
import { useText } from "@/i18n/useText";
import { CheckField } from "@/ui/Field";
import styles from "./inbox.module.css";
import { messages } from "./messages";

const KINDS = [
  ["messages", "copyMessages"],
  ["invitations", "copyInvitations"],
] as const;

type Choices = { messages?: boolean; invitations?: boolean };

const queryKey = ["email copies"];

export function EmailCopies() {
  const t = useText(messages);
  const client = useClient(MessageService);
  const queries = useQueryClient();
  const stored = useQuery({
    queryKey,
    queryFn: async () => (await client.getEmailCopies({})).copies,
    gcTime: 0,
  });
  const [unsaved, setUnsaved] = useState<Choices>({});
  const saving = useMutation({
    // One after the other, so that the last click wins.
    scope: { id: "email copies" },
    mutationFn: (change: Choices) => client.setEmailCopies(change),
    onSuccess: ({ copies }) => queries.setQueryData(queryKey, copies),
  });
  const shown = { ...stored.data, ...unsaved };

  function choose(change: Choices) {
    setUnsaved({ ...unsaved, ...change });
    saving.mutate(change, { onSettled: () => setUnsaved({}) });
  }

  return (
    <fieldset className={styles.copies} disabled={!stored.data} aria-busy={saving.isPending}>
      <legend>{t("copies")}</legend>
      {KINDS.map(([kind, label]) => (
        <CheckField
          key={kind}
          label={t(label)}
          checked={shown[kind] ?? false}
          onChange={({ target }) => choose({ [kind]: target.checked })}
        />
      ))}
      <ErrorNotice refusals={refusals} error={saving.error ?? stored.error} />
    </fieldset>
  );
}
