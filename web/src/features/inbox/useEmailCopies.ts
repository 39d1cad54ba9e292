import { useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { useState } from "react";
import { useClient } from "@/api/useBackend";
import { type EmailCopies, MessageService } from "@/gen/parlour/messaging/v1/messages_pb";

export type Choices = Partial<Omit<EmailCopies, "$typeName" | "$unknown">>;

const queryKey = ["email copies"];

/** What a member gets by email. A choice shows at once, before it is saved. */
export function useEmailCopies() {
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
  const shown: Choices = { ...stored.data, ...unsaved };

  function choose(change: Choices) {
    setUnsaved({ ...unsaved, ...change });
    saving.mutate(change, { onSettled: () => setUnsaved({}) });
  }

  return {
    shown,
    choose,
    isLoaded: !!stored.data,
    isSaving: saving.isPending,
    loadError: stored.error,
    saveError: saving.error,
  };
}
