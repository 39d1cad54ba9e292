import { useMe } from "@/api/useMe";
import { AccountLinks } from "@/features/account/AccountBenefits";
import { useText } from "@/i18n/useText";
import { messages } from "./messages";

/** Says why a casual win is on no leaderboard, and what it takes to get there. */
export function WhyUnranked() {
  const t = useText(messages);
  const { isMember, isUnverified } = useMe();
  if (isMember) return <p>{t("unranked")}</p>;
  return (
    <>
      <p>
        {t("unranked")} {t(isUnverified ? "needsVerifying" : "needsAccount")}
      </p>
      <AccountLinks />
    </>
  );
}
