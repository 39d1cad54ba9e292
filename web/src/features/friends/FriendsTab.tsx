import { ErrorNotice } from "@/api/ErrorNotice";
import { useText } from "@/i18n/useText";
import { Loading } from "@/ui/Loading";
import { Notice } from "@/ui/Notice";
import { Stack } from "@/ui/Surface";
import { FriendRow } from "./FriendRow";
import { messages } from "./messages";
import { People, Person } from "./People";
import { PlayerSearch } from "./PlayerSearch";
import { TieButtons } from "./TieButtons";
import { CHANGES } from "./ties";
import { useLiveCircle } from "./useCircle";

export default function FriendsTab() {
  const t = useText(messages);
  const { circle, interrupted, error, retry } = useLiveCircle();
  const notice = interrupted && <Notice>{t("interrupted")}</Notice>;
  if (error) return <ErrorNotice error={error} onRetry={retry} />;
  if (!circle) return notice || <Loading />;

  const list = (tie: "incoming" | "outgoing" | "blocked") => (
    <People title={t(tie)}>
      {circle[tie].map((player) => (
        <Person key={player.id} name={player.name}>
          <TieButtons player={player} changes={CHANGES[tie]} />
        </Person>
      ))}
    </People>
  );

  return (
    <Stack>
      {notice}
      <PlayerSearch circle={circle} />
      {list("incoming")}
      <People title={t("friends")} empty={t("noFriends")}>
        {circle.friends.map(
          ({ player, online, playing }) =>
            player && (
              <FriendRow key={player.id} player={player} online={online} playing={playing} />
            ),
        )}
      </People>
      {list("outgoing")}
      {list("blocked")}
    </Stack>
  );
}
