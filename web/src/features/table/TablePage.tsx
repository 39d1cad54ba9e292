import { useEffect, useMemo } from "react";
import { useParams } from "react-router";
import { isRefusal } from "@/api/errors";
import { useBackend, useClient } from "@/api/useBackend";
import { RoomService } from "@/gen/parlour/rooms/v1/rooms_pb";
import { useText } from "@/i18n/useText";
import { useStore } from "@/lib/useStore";
import { Button } from "@/ui/Button";
import { Loading } from "@/ui/Loading";
import { MessagePage } from "@/ui/MessagePage";
import { cleanCode } from "./codes";
import { JoinError } from "./JoinError";
import { messages } from "./messages";
import { TableScreen } from "./TableScreen";
import { Terms } from "./Terms";
import { Visit } from "./visit";

export default function TablePage() {
  const t = useText(messages);
  const code = cleanCode(useParams().code ?? "");
  const rooms = useClient(RoomService);
  const { identity } = useBackend();
  const visit = useMemo(() => new Visit(code, rooms, identity), [code, rooms, identity]);
  const state = useStore(visit.state);

  useEffect(() => {
    visit.enter();
    return () => visit.stop();
  }, [visit]);

  switch (state.is) {
    case "entering":
      return <Loading />;
    case "present":
      return <TableScreen visit={visit} {...state} />;
    case "choosing":
      return (
        <MessagePage title={t("alreadyHere")}>
          <p>{t("alreadyHereHint")}</p>
          <Terms room={state.room} />
          <Button tone="primary" onClick={() => visit.sitDown(state.room, { newSeat: true })}>
            {t("secondPlayer")}
          </Button>
          <Button onClick={() => visit.returnToSeat(state.room)}>{t("ownSeat")}</Button>
        </MessagePage>
      );
    case "closed":
      return (
        <MessagePage title={t("closed")}>
          <p>{t("closedHint")}</p>
        </MessagePage>
      );
    case "failed":
      return (
        <JoinError
          error={state.error}
          onRetry={isRefusal(state.error, "ROOM_NOT_FOUND") ? undefined : () => visit.enter()}
        />
      );
  }
}
