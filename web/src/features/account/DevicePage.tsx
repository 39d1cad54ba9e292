import { useMutation, useQuery } from "@tanstack/react-query";
import { useEffect } from "react";
import { Navigate, useLocation, useNavigate } from "react-router";
import { ErrorNotice } from "@/api/ErrorNotice";
import { reasonOf } from "@/api/errors";
import { useBackend, useClient } from "@/api/useBackend";
import { useMe } from "@/api/useMe";
import { AccountService } from "@/gen/parlour/accounts/v1/accounts_pb";
import { useText } from "@/i18n/useText";
import { useLocationState } from "@/lib/useLocationState";
import { Button, ButtonLink } from "@/ui/Button";
import { Loading } from "@/ui/Loading";
import { Notice } from "@/ui/Notice";
import { Row } from "@/ui/Surface";
import { tablePath } from "../table/codes";
import { AccountPanel } from "./AccountPanel";
import { messages } from "./device.messages";

/** Takes a guest's link, `/device?table=CODE#TOKEN`. Only its button uses the link up. */
export default function DevicePage() {
  const t = useText(messages);
  const { token, destination } = useDeviceLink();
  const accounts = useClient(AccountService);
  const { identity } = useBackend();
  const navigate = useNavigate();
  const me = useMe();
  const link = useQuery({
    queryKey: ["device link", token],
    queryFn: () => accounts.getDeviceLink({ token }),
    staleTime: "static",
  });
  const entering = useMutation({
    // A new player gets the app afresh, without this component, so the call itself navigates.
    async mutationFn() {
      await identity.enterByLink(token);
      await navigate(destination, { replace: true });
    },
  });
  const maker = link.data?.player;
  if (maker && maker.id === me.player?.id) return <Navigate replace to={destination} />;

  const error = link.error ?? entering.error;
  const isDead = reasonOf(error) === "BAD_LINK";
  // What the button does to whoever is here must be known before it is offered.
  const isReady = maker && me.account && !isDead;
  return (
    <AccountPanel title={t("title")} icon="link">
      {!isReady && !error && !me.error && <Loading />}
      {isReady && (
        <>
          <p>{t("question", { name: maker.name })}</p>
          <Notice>
            {me.account?.hasPassword
              ? t("logsOut", { name: me.player?.name ?? "" })
              : t("merges", { name: maker.name })}
          </Notice>
          <Row>
            <Button tone="primary" disabled={entering.isPending} onClick={() => entering.mutate()}>
              {t("enter", { name: maker.name })}
            </Button>
            <ButtonLink to="/">{t("cancel")}</ButtonLink>
          </Row>
        </>
      )}
      <ErrorNotice
        error={error ?? me.error}
        refusals={messages}
        onRetry={isDead || isReady ? undefined : link.error ? link.refetch : me.refetch}
      />
      {isDead && destination !== "/" && <ButtonLink to={destination}>{t("toTable")}</ButtonLink>}
    </AccountPanel>
  );
}

/** The link that opened this page. Its token moves from the address bar to the history's state. */
function useDeviceLink() {
  const navigate = useNavigate();
  const { search, hash } = useLocation();
  const kept = useLocationState("token");
  const shown = hash.slice(1);
  useEffect(() => {
    if (shown) navigate({ search }, { replace: true, state: { token: shown } });
  }, [shown, search, navigate]);

  const code = new URLSearchParams(search).get("table");
  return { token: shown || (kept ?? ""), destination: code ? tablePath(code) : "/" };
}
