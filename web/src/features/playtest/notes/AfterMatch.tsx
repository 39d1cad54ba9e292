import type { Room } from "@/gen/parlour/rooms/v1/room_pb";
import { useText } from "@/i18n/useText";
import { ButtonLink } from "@/ui/Button";
import { Section } from "../../lab/Section";
import { ownSeats } from "../../table/seats";
import { replayPath } from "../paths";
import { Refusal } from "../Refusal";
import { messages } from "./messages";
import { Questions } from "./Questions";
import { useMatchNotes } from "./useMatchNotes";

export default function AfterMatch({ room }: { room: Room }) {
  return ownSeats(room).length > 0 && <Asking matchId={room.matchId} length={room.position} />;
}

/** Asks one of a match's players the three questions. */
function Asking({ matchId, length }: { matchId: string; length: number }) {
  const t = useText(messages);
  const { data, error, refetch, isClosed } = useMatchNotes(matchId);
  if (isClosed) return null;
  if (!data) return <Refusal error={error} onRetry={refetch} />;
  return (
    <Section title={t("howWasIt")} note={t("readers")}>
      <Questions matchId={matchId} saved={data.answers} onSaved={refetch}>
        <ButtonLink icon="pencil" to={replayPath(matchId, length)}>
          {t("toRemarks")}
        </ButtonLink>
      </Questions>
    </Section>
  );
}
