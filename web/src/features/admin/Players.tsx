import { type InfiniteData, useQueryClient } from "@tanstack/react-query";
import { useSearchParams } from "react-router";
import { useClient } from "@/api/useBackend";
import { Standing } from "@/gen/parlour/accounts/v1/accounts_pb";
import {
  AccountAdminService,
  type FindPlayersResponse,
  type PlayerRecord,
} from "@/gen/parlour/accounts/v1/admin_pb";
import { useText } from "@/i18n/useText";
import { CheckField, TextField } from "@/ui/Field";
import { Row } from "@/ui/Surface";
import { Pages } from "./Answer";
import { ConfirmButton } from "./ConfirmButton";
import { Card, DateTime, Entries, Entry, Tag } from "./Parts";
import { messages } from "./players.messages";
import { Search } from "./Search";
import { usePages } from "./usePages";

const PLAYERS = ["admin", "players"];
const LONGEST_REASON = 500;

export function Players() {
  const t = useText(messages);
  const client = useClient(AccountAdminService);
  const [params, setParams] = useSearchParams();
  const query = params.get("query") ?? "";
  const suspendedOnly = params.get("show") === "suspended";
  const list = usePages([...PLAYERS, query, suspendedOnly], (pageToken) =>
    client.findPlayers({ query, suspendedOnly, pageToken }),
  );
  return (
    <Card title={t("title")} about={t("about")}>
      <Search name="query" label={t("query")} />
      <CheckField
        label={t("suspendedOnly")}
        checked={suspendedOnly}
        onChange={() => setParams(suspendedOnly ? { query } : { query, show: "suspended" })}
      />
      <Pages of={list}>
        {(pages) => (
          <Entries empty={t("empty")}>
            {pages
              .flatMap(({ players }) => players)
              .map((record) => (
                <PlayerEntry key={idOf(record)} record={record} />
              ))}
          </Entries>
        )}
      </Pages>
    </Card>
  );
}

const idOf = (record: PlayerRecord) => record.account?.player?.id;

function standingOf({ account }: PlayerRecord) {
  if (account?.standing === Standing.ADMIN) return "admin";
  if (account?.standing === Standing.MEMBER) return "member";
  return account?.hasPassword ? "unverified" : "guest";
}

function PlayerEntry({ record }: { record: PlayerRecord }) {
  const t = useText(messages);
  const { account, createTime, suspendTime, suspensionReason } = record;
  return (
    <Entry actions={<Actions record={record} />}>
      <Row>
        <strong dir="auto">{account?.player?.name}</strong>
        <Tag>{t(standingOf(record))}</Tag>
        {account?.designer && <Tag>{t("designer")}</Tag>}
        {suspendTime && <Tag bad>{t("suspended")}</Tag>}
      </Row>
      {account?.email && <p>{account.email}</p>}
      {account?.pendingEmail && <p>{t("pending", { email: account.pendingEmail })}</p>}
      {suspensionReason && <p>{t("suspendedFor", { reason: suspensionReason })}</p>}
      <small>{t.rich("since", { time: <DateTime key="time" time={createTime} /> })}</small>
    </Entry>
  );
}

/** Puts a call's result in the list, where a new search might no longer find the player. */
function useShowResult() {
  const queries = useQueryClient();
  return ({ player }: { player?: PlayerRecord }) => {
    const update = (old: PlayerRecord) => (player && idOf(player) === idOf(old) ? player : old);
    queries.setQueriesData<InfiniteData<FindPlayersResponse>>(
      { queryKey: PLAYERS },
      (list) =>
        list && {
          ...list,
          pages: list.pages.map((page) => ({ ...page, players: page.players.map(update) })),
        },
    );
  };
}

function Actions({ record }: { record: PlayerRecord }) {
  const t = useText(messages);
  const client = useClient(AccountAdminService);
  const show = useShowResult();
  const playerId = idOf(record);
  const name = record.account?.player?.name ?? "";
  const email = record.account?.pendingEmail;
  const designer = record.account?.designer ?? false;
  const roleChange = designer ? "takeRole" : "giveRole";
  return (
    <>
      {email && (
        <ConfirmButton
          label={t("verify")}
          title={t("verifyTitle", { name })}
          run={() => client.verifyPlayer({ playerId }).then(show)}
        >
          <p>{t("verifyEffect", { email })}</p>
        </ConfirmButton>
      )}
      {standingOf(record) === "member" && (
        <ConfirmButton
          label={t(roleChange)}
          title={t(`${roleChange}Title`, { name })}
          run={() => client.setDesigner({ playerId, designer: !designer }).then(show)}
        >
          <p>{t(`${roleChange}Effect`)}</p>
        </ConfirmButton>
      )}
      <ConfirmButton
        label={t("rename")}
        title={t("renameTitle", { name })}
        run={(fields) => client.renamePlayer({ playerId, name: fields("name") }).then(show)}
      >
        <TextField data-autofocus required name="name" label={t("newName")} defaultValue={name} />
      </ConfirmButton>
      {record.suspendTime ? (
        <ConfirmButton
          label={t("restore")}
          title={t("restoreTitle", { name })}
          run={() => client.restorePlayer({ playerId }).then(show)}
        >
          <p>{t("restoreEffect")}</p>
        </ConfirmButton>
      ) : (
        standingOf(record) !== "admin" && (
          <ConfirmButton
            label={t("suspend")}
            title={t("suspendTitle", { name })}
            run={(fields) =>
              client.suspendPlayer({ playerId, reason: fields("reason") }).then(show)
            }
          >
            <p>{t("suspendEffect")}</p>
            <TextField
              data-autofocus
              required
              name="reason"
              label={t("reason")}
              hint={t("reasonHint")}
              maxLength={LONGEST_REASON}
            />
          </ConfirmButton>
        )
      )}
    </>
  );
}
