import { useMe } from "@/api/useMe";
import { AccountLinks } from "@/features/account/AccountBenefits";
import { useText } from "@/i18n/useText";
import { Button } from "@/ui/Button";
import { Panel } from "@/ui/Surface";
import { messages } from "./messages";
import type { Plan } from "./plan";
import styles from "./play.module.css";

interface Props {
  plan: Plan;
  needsAccount: boolean;
  busy: boolean;
  onStart(): void;
}

/** Lies over a board that no click can start: it needs an account, or its opening is given. */
export function StartOverlay({ plan, needsAccount, busy, onStart }: Props) {
  const t = useText(messages);
  const obstacle = useMe().isUnverified ? "needsVerifying" : "needsAccount";
  return (
    <Panel className={styles.overlay}>
      <p>{t(needsAccount ? obstacle : plan.shared ? "sharedGate" : "dailyGate")}</p>
      {needsAccount ? (
        <AccountLinks />
      ) : (
        <Button
          tone="primary"
          icon="play"
          disabled={busy}
          onClick={() => {
            onStart();
            document.querySelector<HTMLElement>("[role=grid]")?.focus({ preventScroll: true });
          }}
        >
          {t("start")}
        </Button>
      )}
    </Panel>
  );
}
