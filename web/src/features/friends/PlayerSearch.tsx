import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { ErrorNotice } from "@/api/ErrorNotice";
import { useClient } from "@/api/useBackend";
import { AccountService } from "@/gen/parlour/accounts/v1/accounts_pb";
import { useText } from "@/i18n/useText";
import { useDebounced } from "@/lib/useDebounced";
import { TextField } from "@/ui/Field";
import { messages } from "./messages";
import { People, Person } from "./People";
import { RelationButtons } from "./RelationButtons";
import { CHANGES, type FriendLists, relationTo } from "./relations";
import { WriteButton } from "./WriteButton";

const MOST_SHOWN = 20;
const TYPING_PAUSE_MS = 250;

interface Props {
  friendLists: FriendLists;
  autoFocus: boolean;
}

export function PlayerSearch({ friendLists, autoFocus }: Props) {
  const t = useText(messages);
  const accounts = useClient(AccountService);
  const [typed, setTyped] = useState("");
  const query = useDebounced(typed.trim(), TYPING_PAUSE_MS);
  const search = useQuery({
    queryKey: ["player search", query],
    queryFn: async ({ signal }) =>
      (await accounts.searchPlayers({ query, pageSize: MOST_SHOWN }, { signal })).players,
    enabled: query !== "",
    placeholderData: keepPreviousData,
    gcTime: 0,
  });

  return (
    <>
      <TextField
        type="search"
        autoFocus={autoFocus}
        label={t("search")}
        maxLength={32}
        autoComplete="off"
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
      <ErrorNotice error={search.error} onRetry={search.refetch} />
      {query && search.data && (
        <People title={t("results")} empty={t("noResults", { query })}>
          {search.data.map((player) => {
            const relation = relationTo(player.id, friendLists);
            return (
              <Person key={player.id} player={player} note={t("relation", { relation })}>
                {relation !== "blocked" && <WriteButton playerId={player.id} />}
                <RelationButtons player={player} changes={CHANGES[relation]} />
              </Person>
            );
          })}
        </People>
      )}
    </>
  );
}
