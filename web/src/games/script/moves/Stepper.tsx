import { useState } from "react";
import { Button, IconButton } from "@/ui/Button";
import { useScene } from "../useScene";
import type { Offer } from "./offers";
import styles from "./Tray.module.css";

/** Picks one of many numbers. It steps through the legal ones, which may have gaps. */
export function Stepper({ offers }: { offers: Offer[] }) {
  const { input, t } = useScene();
  const [wanted, setWanted] = useState(0);
  const sorted = offers.toSorted((a, b) => Number(a.token) - Number(b.token));
  const last = sorted.length - 1;
  const at = Math.min(wanted, last);
  const offer = sorted[at];
  if (!offer) return null;
  const step = (by: number) => () => setWanted(Math.max(0, Math.min(at + by, last)));
  return (
    <div className={styles.stepper}>
      <IconButton icon="back" tone="plain" label={t("less")} data-repeatable onClick={step(-1)} />
      <input
        type="range"
        aria-label={offer.step.prompt ?? offer.action.label}
        aria-valuetext={offer.token}
        data-offered
        max={last}
        value={at}
        onChange={({ target }) => setWanted(target.valueAsNumber)}
      />
      <IconButton icon="forward" tone="plain" label={t("more")} data-repeatable onClick={step(1)} />
      <Button tone="primary" onClick={() => input.pick(offer)}>
        {t("chooseNumber", { number: offer.token })}
      </Button>
    </div>
  );
}
