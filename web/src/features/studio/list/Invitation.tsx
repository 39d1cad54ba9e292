import { useMe } from "@/api/useMe";
import { useText } from "@/i18n/useText";
import { Panel, Stack } from "@/ui/Surface";
import { AccountLinks } from "../../account/AccountBenefits";
import { Intro } from "./Intro";
import styles from "./list.module.css";
import { messages } from "./messages";

/** What the studio is, and how to get in, for someone without the role. */
export function Invitation() {
  const t = useText(messages);
  const { isMember, player } = useMe();
  return (
    <Stack>
      <Intro withSteps />
      <Panel className={styles.invitation}>
        <h2>{t("roleNeeded")}</h2>
        <p>{isMember ? t("askAdmin", { name: player?.name ?? "" }) : t("accountFirst")}</p>
        {!isMember && <AccountLinks />}
      </Panel>
    </Stack>
  );
}
