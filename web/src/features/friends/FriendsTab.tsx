import { ErrorNotice } from "@/api/ErrorNotice";
import { useText } from "@/i18n/useText";
import { Loading } from "@/ui/Loading";
import { Notice } from "@/ui/Notice";
import { Stack } from "@/ui/Surface";
import { FriendRow } from "./FriendRow";
import { messages } from "./messages";
import { People, Person } from "./People";
import { PlayerSearch } from "./PlayerSearch";
import { RelationButtons } from "./RelationButtons";
import { CHANGES } from "./relations";
import { useLiveFriendLists } from "./useFriendLists";
import { WriteButton } from "./WriteButton";

/** With the argument `search`, it opens with the focus in the search for a player. */
export default function FriendsTab({ argument }: { argument?: string }) {
  const t = useText(messages);
  const { friendLists, interrupted, error, retry } = useLiveFriendLists();
  const notice = interrupted && <Notice>{t("interrupted")}</Notice>;
  if (error) return <ErrorNotice error={error} onRetry={retry} />;
  if (!friendLists) return notice || <Loading />;

  const list = (relation: "incoming" | "outgoing" | "blocked") => (
    <People title={t(relation)}>
      {friendLists[relation].map((player) => (
        <Person key={player.id} name={player.name}>
          {relation !== "blocked" && <WriteButton playerId={player.id} />}
          <RelationButtons player={player} changes={CHANGES[relation]} />
        </Person>
      ))}
    </People>
  );

  return (
    <Stack>
      {notice}
      <PlayerSearch autoFocus={argument === "search"} friendLists={friendLists} />
      {list("incoming")}
      <People title={t("friends")} empty={t("noFriends")}>
        {friendLists.friends.map(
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
