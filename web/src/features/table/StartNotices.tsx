import { useText } from "@/i18n/useText";
import { Button } from "@/ui/Button";
import { Notice } from "@/ui/Notice";
import { paceOf } from "../pace/pace";
import { isRunning } from "./seats";
import { messages } from "./terms.messages";
import { useTable } from "./useTable";
import { useTerms } from "./useTerms";

/** What keeps the next match from starting. */
export function StartNotices() {
  const t = useText(messages);
  const { room, access, names, act } = useTable();
  const { pace } = useTerms(room);
  if (isRunning(room)) return null;

  const awaited = names.filter((_, seat) => room.seats[seat]?.mustAcceptClock);
  const accept = () =>
    act((rooms) => rooms.acceptClock({ ...access, pace: paceOf(room.settings) }));
  const acceptButton = (
    <Button small tone="primary" onClick={accept}>
      {t("acceptPace")}
    </Button>
  );
  return (
    <>
      {room.seats.some((seat) => seat.yours && seat.mustAcceptClock) ? (
        <Notice action={acceptButton}>
          {t("paceChanged", { pace: pace.title })} {pace.hint}
        </Notice>
      ) : (
        awaited.length > 0 && (
          <Notice>{t("awaitingConsent", { names: t.intl.formatList(awaited) })}</Notice>
        )
      )}
      {room.startBlocked && <Notice>{t("blocked")}</Notice>}
    </>
  );
}
