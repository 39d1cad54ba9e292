import { useState } from "react";
import { ErrorNotice } from "@/api/ErrorNotice";
import { refusals } from "@/features/chat/refusal.messages";
import { openDashboard } from "@/features/dashboard/overlay";
import { useText } from "@/i18n/useText";
import { Button } from "@/ui/Button";
import { Notice } from "@/ui/Notice";
import { Row, Stack } from "@/ui/Surface";
import { Conversation } from "./Conversation";
import { Conversations } from "./Conversations";
import { EmailCopies } from "./EmailCopies";
import { messages } from "./messages";
import { useLiveLists } from "./useInbox";

/** A member's conversations. With a player's id, it opens on the one with that player. */
export default function InboxTab({ argument: playerId }: { argument?: string }) {
  const t = useText(messages);
  const [place, setPlace] = useState<{ open?: string; cameFrom?: string }>({ open: playerId });
  const { open, cameFrom } = place;
  const { interrupted, error, retry } = useLiveLists();
  return (
    <Stack>
      {interrupted && <Notice>{t("interrupted")}</Notice>}
      <ErrorNotice refusals={refusals} error={error} onRetry={retry} />
      {open ? (
        <Conversation playerId={open} onBack={() => setPlace({ cameFrom: open })} />
      ) : (
        <>
          <Row>
            <Button small icon="pencil" onClick={() => openDashboard("friends", "search")}>
              {t("findMember")}
            </Button>
          </Row>
          <Conversations focusOn={cameFrom} onOpen={(open) => setPlace({ open })} />
          <EmailCopies />
        </>
      )}
    </Stack>
  );
}
