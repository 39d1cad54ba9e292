import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { ErrorNotice } from "@/api/ErrorNotice";
import { LARGEST_PAGE } from "@/api/pages";
import { useClient } from "@/api/useBackend";
import type { Player } from "@/gen/parlour/accounts/v1/accounts_pb";
import { PresenceService } from "@/gen/parlour/friends/v1/presence_pb";
import { Answer } from "@/gen/parlour/lobby/v1/offers_pb";
import type { Room } from "@/gen/parlour/rooms/v1/room_pb";
import { useText } from "@/i18n/useText";
import { Button } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";
import { TextField } from "@/ui/Field";
import { Loading } from "@/ui/Loading";
import { Stack } from "@/ui/Surface";
import { People, Person } from "../friends/People";
import styles from "../friends/People.module.css";
import { useFriendLists } from "../friends/useFriendLists";
import { messages } from "./invite.messages";
import { messages as refusals } from "./messages";
import { useLobbyCall } from "./useLobby";
import { useOffers } from "./useOffers";

const REFRESH_MS = 4000;

export function InviteDialog({ room, onClose }: { room: Room; onClose(): void }) {
  const t = useText(messages);
  const presence = useClient(PresenceService);
  const online = useQuery({
    queryKey: ["online"],
    queryFn: async () => (await presence.listOnline({ pageSize: LARGEST_PAGE })).players,
    refetchInterval: REFRESH_MS,
    gcTime: 0,
  });
  const friends = useFriendLists()?.friends.flatMap(({ player }) => player ?? []) ?? [];
  const sent = useOffers().latest?.sent.filter(({ roomId }) => roomId === room.id);
  const [filter, setFilter] = useState("");

  const wanted = ({ id, name }: Player) =>
    name.toLowerCase().includes(filter.trim().toLowerCase()) &&
    !room.seats.some((seat) => seat.playerId === id);
  const row = (player: Player, note: string | false, isOnline: boolean) => (
    <Person key={player.id} player={player} note={note} online={isOnline}>
      <Invitee
        roomId={room.id}
        playerId={player.id}
        answer={sent?.find(({ recipient }) => recipient?.id === player.id)?.answer}
      />
    </Person>
  );
  const describe = (player: Player) => isAmong(friends, player) && t("friend");

  return (
    <Dialog title={t("title")} onClose={onClose}>
      <Stack>
        <TextField
          type="search"
          label={t("filter")}
          value={filter}
          onChange={({ target }) => setFilter(target.value)}
        />
        <ErrorNotice error={online.error} onRetry={online.refetch} />
        {online.isPending && <Loading />}
        {online.data && (
          <>
            <People title={t("online")} empty={t(filter ? "noMatch" : "nobodyOnline")}>
              {online.data.filter(wanted).map((player) => row(player, describe(player), true))}
            </People>
            <People title={t("offline")}>
              {friends
                .filter((player) => wanted(player) && !isAmong(online.data, player))
                .map((player) => row(player, t("toInbox"), false))}
            </People>
          </>
        )}
      </Stack>
    </Dialog>
  );
}

const isAmong = (players: Player[], player: Player) => players.some(({ id }) => id === player.id);

function Invitee(props: { roomId: string; playerId: string; answer: Answer | undefined }) {
  const { roomId, playerId, answer } = props;
  const t = useText(messages);
  const inviting = useLobbyCall();
  const done = answer === Answer.PENDING ? "invited" : answer === Answer.DECLINED && "declined";
  return (
    <>
      <Button
        small
        tone={done ? "quiet" : "primary"}
        className={styles.settles}
        aria-disabled={!!done}
        aria-live="polite"
        onClick={() =>
          done || inviting.mutate((lobby) => lobby.sendInvitation({ roomId, playerId }))
        }
      >
        {t(done || "invite")}
      </Button>
      <div className={styles.below}>
        <ErrorNotice error={inviting.error} refusals={refusals} />
      </div>
    </>
  );
}
