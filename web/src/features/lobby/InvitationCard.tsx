import { useNavigate } from "react-router";
import type { Invitation } from "@/gen/parlour/lobby/v1/offers_pb";
import { useText } from "@/i18n/useText";
import { Button } from "@/ui/Button";
import { NOBODY } from "../names/names";
import { usePlayerName } from "../names/usePlayerName";
import { paceOf } from "../pace/pace";
import { usePaceWords } from "../pace/usePaceWords";
import { tablePath } from "../table/codes";
import { useGameNameAt } from "../table/useGameNameAt";
import { OfferCard } from "./OfferCard";
import { messages } from "./offers.messages";
import { useLobbyCall } from "./useLobby";

export default function InvitationCard({
  invitation,
  onClose,
}: {
  invitation: Invitation;
  onClose(): void;
}) {
  const t = useText(messages);
  const nameOf = usePlayerName();
  const navigate = useNavigate();
  const answering = useLobbyCall();
  const game = useGameNameAt(invitation.roomCode, invitation.game);
  const pace = usePaceWords().name(paceOf(invitation.pace));
  const invitationId = invitation.id;
  // The stream may take this card away before the answer is back, so the call itself navigates.
  const accept = () =>
    answering.mutate(async (lobby) => {
      await lobby.acceptInvitation({ invitationId });
      await navigate(tablePath(invitation.roomCode));
    });

  return (
    <OfferCard
      title={t("invited", { name: nameOf(invitation.sender ?? NOBODY) })}
      detail={`${game} · ${pace}`}
      error={answering.error}
      onClose={onClose}
    >
      <Button small tone="primary" onClick={accept}>
        {t("join")}
      </Button>
      <Button
        small
        onClick={() => answering.mutate((lobby) => lobby.declineInvitation({ invitationId }))}
      >
        {t("decline")}
      </Button>
    </OfferCard>
  );
}
