import { useState } from "react";
import { useNavigate } from "react-router";
import { useText } from "@/i18n/useText";
import { Button } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";
import { Row, Stack } from "@/ui/Surface";
import { messages } from "./seat.messages";
import { isRunning, mayComeAndGo, ownSeats, playsOnWithout } from "./seats";
import { useTable } from "./useTable";

/** Resigning and leaving. Either is asked about first during a match. */
export function ExitButtons({ callsOff }: { callsOff: boolean }) {
  const t = useText(messages);
  const navigate = useNavigate();
  const { room, access, visit, names, act } = useTable();
  const [asking, setAsking] = useState<"resign" | "leave">();
  const own = ownSeats(room);
  const playing = isRunning(room) ? own.filter((seat) => !room.seats[seat]?.resigned) : [];
  if (own.length === 0) return null;

  const givenUp = asking === "leave" ? playing : playing.slice(0, 1);
  const loss = playsOnWithout(room, givenUp) ? "botPlaysOn" : "endsMatch";
  const close = () => setAsking(undefined);
  const leave = () => act(() => visit.leave(access).then(() => navigate("/")));
  const resign = (seat: number) => {
    close();
    act((rooms) => rooms.resign({ ...access, seat }));
  };

  return (
    <>
      {playing.length > 0 && (
        <Button small icon="flag" onClick={() => setAsking("resign")}>
          {t("resign")}
        </Button>
      )}
      <Button small tone="quiet" onClick={playing.length > 0 ? () => setAsking("leave") : leave}>
        {t("leave")}
      </Button>
      {asking && playing.length > 0 && (
        <Dialog title={t(`${asking}Title`)} onClose={close}>
          <Stack>
            <p>{t(callsOff ? "callsOff" : loss)}</p>
            {asking === "leave" && mayComeAndGo(room) && <p>{t("closeInstead")}</p>}
            <Row>
              {asking === "leave" ? (
                <Button tone="primary" onClick={leave}>
                  {t("leave")}
                </Button>
              ) : (
                playing.map((seat) => (
                  <Button key={seat} tone="primary" onClick={() => resign(seat)}>
                    {own.length > 1 ? t("resignAs", { name: names[seat] ?? "" }) : t("resign")}
                  </Button>
                ))
              )}
              <Button onClick={close}>{t("playOn")}</Button>
            </Row>
          </Stack>
        </Dialog>
      )}
    </>
  );
}
