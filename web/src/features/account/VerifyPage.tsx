import { useQuery } from "@tanstack/react-query";
import { ErrorNotice } from "@/api/ErrorNotice";
import { reasonOf } from "@/api/errors";
import { useClient } from "@/api/useBackend";
import { VerificationService } from "@/gen/parlour/verification/v1/verification_pb";
import { useText } from "@/i18n/useText";
import { ButtonLink } from "@/ui/Button";
import { Loading } from "@/ui/Loading";
import { AccountPanel } from "./AccountPanel";
import { messages as refusals } from "./form.messages";
import { messages } from "./messages";
import { useMailedLink } from "./useMailedLink";
import { Verified } from "./Verified";

export default function VerifyPage() {
  const t = useText(messages);
  const verification = useClient(VerificationService);
  const { token, used, finish } = useMailedLink();
  // A query, so that the token is sent once however often the page is rendered.
  const { error, refetch } = useQuery({
    queryKey: ["verify", token],
    enabled: !used,
    staleTime: "static",
    async queryFn() {
      const answer = await verification.verifyEmail({ token });
      await finish();
      return answer;
    },
  });
  if (used) return <Verified />;
  const dead = reasonOf(error) === "BAD_LINK";
  return (
    <AccountPanel title={t("verify")} icon="mail">
      {!error && <Loading />}
      <ErrorNotice error={error} refusals={refusals} onRetry={dead ? undefined : refetch} />
      {dead && <ButtonLink to="/check-mail">{t("newLink")}</ButtonLink>}
    </AccountPanel>
  );
}
