import { useQuery } from "@tanstack/react-query";
import { ErrorNotice } from "@/api/ErrorNotice";
import { useClient } from "@/api/useBackend";
import { AccountService } from "@/gen/parlour/accounts/v1/accounts_pb";
import { useText } from "@/i18n/useText";
import { Button } from "@/ui/Button";
import { CopyButton } from "@/ui/CopyButton";
import { Dialog } from "@/ui/Dialog";
import { Loading } from "@/ui/Loading";
import { Row, Stack } from "@/ui/Surface";
import styles from "./account.module.css";
import { messages } from "./device.messages";
import { messages as refusals } from "./form.messages";
import { QrCode } from "./QrCode";

export default function DeviceLinkDialog(props: { roomCode: string; onClose(): void }) {
  const t = useText(messages);
  const accounts = useClient(AccountService);
  // Each call ends the link before it, so only opening the dialog or asking makes one.
  const { data, error, isFetching, refetch } = useQuery({
    queryKey: ["new device link"],
    queryFn: () => accounts.createDeviceLink({}),
    staleTime: "static",
    gcTime: 0,
  });
  // The token is in the fragment, which no server and no link preview is sent.
  const path = `/device?table=${props.roomCode}#${data?.token}`;

  return (
    <Dialog title={t("otherDevice")} onClose={props.onClose}>
      <Stack>
        <p>{t("scan")}</p>
        <ErrorNotice error={error} refusals={refusals} onRetry={refetch} />
        {!data && isFetching && <Loading />}
        {data && (
          <>
            <QrCode text={location.origin + path} label={t("qrCode")} />
            <p className={styles.aside}>{t("secret", { minutes: data.expiresInSeconds / 60 })}</p>
            <Row>
              <CopyButton key={path} path={path} label={t("copy")} linkLabel={t("link")} />
              <Button tone="quiet" onClick={() => refetch()}>
                {t("newLink")}
              </Button>
            </Row>
          </>
        )}
      </Stack>
    </Dialog>
  );
}
