import { useText } from "@/i18n/useText";
import { Button } from "@/ui/Button";
import { SeatMark } from "@/ui/SeatMark";
import { messages } from "./messages";
import styles from "./table.module.css";
import { useTable } from "./useTable";

/** Stands in place of the board while the screen is passed to the next person. */
export function Curtain({ seat, onReady }: { seat: number; onReady(): void }) {
  const t = useText(messages);
  const name = useTable().names[seat] ?? "";
  return (
    <div className={styles.curtain}>
      <SeatMark seat={seat} />
      <h2>{t("curtain", { name })}</h2>
      <p>{t("curtainHint")}</p>
      {/* The board has gone, and the keyboard's focus with it. */}
      <Button autoFocus onClick={onReady}>
        {t("ready")}
      </Button>
    </div>
  );
}
