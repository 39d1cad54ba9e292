import { useText } from "@/i18n/useText";
import { Button } from "@/ui/Button";
import { Notice } from "@/ui/Notice";
import { isRunning, moveSecondsOf } from "./seats";
import { messages } from "./terms.messages";
import { useTable } from "./useTable";
import { useTerms } from "./useTerms";

/** What keeps the next match from starting. */
export function StartNotices() {
  const t = useText(messages);
  const { room, access, names, act } = useTable();
  const { clock } = useTerms(room);
  if (isRunning(room)) return null;

  const awaited = names.filter((_, seat) => room.seats[seat]?.mustAcceptClock);
  const accept = () =>
    act((rooms) => rooms.acceptClock({ ...access, moveSeconds: moveSecondsOf(room) }));
  const acceptButton = (
    <Button small tone="primary" onClick={accept}>
      {t("acceptClock")}
    </Button>
  );
  return (
    <>
      {room.seats.some((seat) => seat.yours && seat.mustAcceptClock) ? (
        <Notice action={acceptButton}>
          {t("clockChanged", { clock: clock.title })} {clock.hint}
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
