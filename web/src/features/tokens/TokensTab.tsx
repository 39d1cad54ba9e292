import { timestampMs } from "@bufbuild/protobuf/wkt";
import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { LARGEST_PAGE } from "@/api/pages";
import { useClient } from "@/api/useBackend";
import { useMe } from "@/api/useMe";
import { AccountService } from "@/gen/parlour/accounts/v1/accounts_pb";
import { type ApiToken, ApiTokenService } from "@/gen/parlour/accounts/v1/api_tokens_pb";
import { useText } from "@/i18n/useText";
import { Notice } from "@/ui/Notice";
import { Row, Stack } from "@/ui/Surface";
import { Answer } from "../admin/Answer";
import { ConfirmButton } from "../admin/ConfirmButton";
import { DateTime, Entries, Entry, Tag } from "../admin/Parts";
import { useChange } from "../admin/useChange";
import { useSending } from "../chat/useSending";
import { messages } from "./messages";
import { requestFrom, Secret, TokenFields } from "./NewToken";
import { scopeNames } from "./scopes";
import styles from "./tokens.module.css";

const TOKENS = "tokens";

export default function TokensTab() {
  const t = useText(messages);
  const client = useClient(ApiTokenService);
  const { player } = useMe();
  const tokens = useQuery({
    queryKey: [TOKENS, player?.id],
    queryFn: async () => (await client.listApiTokens({ pageSize: LARGEST_PAGE })).tokens,
  });
  // Held here and in no cache, so that it is gone when the tab is.
  const [fresh, setFresh] = useState<{ id?: string; secret: string }>();
  const creating = useSending<ReturnType<typeof requestFrom>>(async (request) => {
    const { token, secret } = await client.createApiToken(request);
    setFresh({ id: token?.id, secret });
    await tokens.refetch();
  });
  const forget = (id: string) => setFresh((shown) => (shown?.id === id ? undefined : shown));

  return (
    <Stack>
      <h3>{t("tokens")}</h3>
      <p>{t("about")}</p>
      <Row>
        <ConfirmButton
          label={t("create")}
          title={t("createTitle")}
          refusals={messages}
          run={(fields) => creating.mutateAsync(requestFrom(fields))}
        >
          <TokenFields />
        </ConfirmButton>
      </Row>
      {fresh && <Secret key={fresh.id} secret={fresh.secret} onDone={() => setFresh(undefined)} />}
      <Answer to={tokens}>
        {(list) => (
          <Entries empty={t("none")}>
            {list.map((token) => (
              <TokenEntry key={token.id} token={token} onRevoked={forget} />
            ))}
          </Entries>
        )}
      </Answer>
      <BotAccount />
    </Stack>
  );
}

function TokenEntry({ token, onRevoked }: { token: ApiToken; onRevoked(id: string): void }) {
  const t = useText(messages);
  const client = useClient(ApiTokenService);
  const { id, name, scopes, expireTime, useTime } = token;
  const revoking = useChange([TOKENS], () =>
    client.revokeApiToken({ id }).then(() => onRevoked(id)),
  );
  const action = (
    <ConfirmButton
      label={t("revoke")}
      title={t("revokeTitle", { name })}
      run={() => revoking.mutateAsync()}
    >
      <p>{t("revokeEffect")}</p>
    </ConfirmButton>
  );
  return (
    <Entry actions={action}>
      <Row>
        <strong dir="auto">{name}</strong>
        {scopeNames(scopes).map((scope) => (
          <Tag key={scope}>{t(scope)}</Tag>
        ))}
        {expireTime && timestampMs(expireTime) <= Date.now() && <Tag bad>{t("expired")}</Tag>}
      </Row>
      <small>
        {t.rich("expires", { time: <DateTime key="time" time={expireTime} /> })} ·{" "}
        {useTime ? t.rich("used", { time: <DateTime key="time" time={useTime} /> }) : t("unused")}
      </small>
    </Entry>
  );
}

function BotAccount() {
  const t = useText(messages);
  const accounts = useClient(AccountService);
  const { account, refetch } = useMe();
  return (
    <Stack className={styles.bot}>
      <h3>{t("bot")}</h3>
      <p>{t("botAbout")}</p>
      {account?.player?.bot ? (
        <Notice>{t("isBot")}</Notice>
      ) : (
        <Row>
          <ConfirmButton
            label={t("declare")}
            title={t("declareTitle")}
            run={() => accounts.declareBot({}).then(() => refetch())}
          >
            <p>{t("declareEffect")}</p>
          </ConfirmButton>
        </Row>
      )}
    </Stack>
  );
}
