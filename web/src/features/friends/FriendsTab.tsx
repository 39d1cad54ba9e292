import { ErrorNotice } from "@/api/ErrorNotice";
import { useMe } from "@/api/useMe";
import { useText } from "@/i18n/useText";
import { Loading } from "@/ui/Loading";
import { Notice } from "@/ui/Notice";
import { Stack } from "@/ui/Surface";
import { AccountBenefits } from "../account/AccountBenefits";
import { FriendRow } from "./FriendRow";
import { messages } from "./messages";
import { People, Person } from "./People";
import { PlayerSearch } from "./PlayerSearch";
import { RelationButtons } from "./RelationButtons";
import { CHANGES, type FriendLists } from "./relations";
import { useFriendLists, useLiveFriendLists } from "./useFriendLists";
import { WriteButton } from "./WriteButton";

/** With the argument `search`, it opens with the focus in the search for a player. */
export default function FriendsTab({ argument }: { argument?: string }) {
  return useMe().isMember ? <MemberLists argument={argument} /> : <GuestLists />;
}

/** A guest has no friends, but may have someone to unblock. */
function GuestLists() {
  const friendLists = useFriendLists();
  return (
    <Stack>
      {friendLists && <Related relation="blocked" friendLists={friendLists} />}
      <AccountBenefits />
    </Stack>
  );
}

function MemberLists({ argument }: { argument?: string }) {
  const t = useText(messages);
  const { friendLists, interrupted, error, retry } = useLiveFriendLists();
  const notice = interrupted && <Notice>{t("interrupted")}</Notice>;
  if (error) return <ErrorNotice error={error} onRetry={retry} />;
  if (!friendLists) return notice || <Loading />;

  return (
    <Stack>
      {notice}
      <PlayerSearch autoFocus={argument === "search"} friendLists={friendLists} />
      <Related relation="incoming" friendLists={friendLists} />
      <People title={t("friends")} empty={t("noFriends")}>
        {friendLists.friends.map(
          ({ player, online, playing }) =>
            player && (
              <FriendRow key={player.id} player={player} online={online} playing={playing} />
            ),
        )}
      </People>
      <Related relation="outgoing" friendLists={friendLists} />
      <Related relation="blocked" friendLists={friendLists} />
    </Stack>
  );
}

interface RelatedProps {
  relation: "incoming" | "outgoing" | "blocked";
  friendLists: FriendLists;
}

function Related({ relation, friendLists }: RelatedProps) {
  const t = useText(messages);
  return (
    <People title={t(relation)}>
      {friendLists[relation].map((player) => (
        <Person key={player.id} player={player}>
          {relation !== "blocked" && <WriteButton playerId={player.id} />}
          <RelationButtons player={player} changes={CHANGES[relation]} />
        </Person>
      ))}
    </People>
  );
}
