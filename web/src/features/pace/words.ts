import type { KeyOf, Translate } from "@/i18n/messages";
import type { messages } from "./messages";
import { kindOf, type Pace } from "./pace";

const HOUR_MS = 3_600_000;

/** Paces and lengths of time in the reader's language. */
export function paceWords(t: Translate<KeyOf<typeof messages>>) {
  const seconds = (count: number) =>
    count % 60 ? t("seconds", { count }) : t("minutes", { count: count / 60 });

  return {
    seconds,

    name(pace: Pace): string {
      switch (kindOf(pace)) {
        case "none":
          return t("noClock");
        case "move":
          return t("perMove", { time: seconds(pace.moveSeconds) });
        case "days":
          return t("perMove", { time: t("days", { count: pace.moveDays }) });
        case "bank": {
          const bank = seconds(pace.bankSeconds);
          if (pace.incrementSeconds === 0) return t("bankAlone", { bank });
          return t("bank", { bank, increment: seconds(pace.incrementSeconds) });
        }
      }
    },

    /** A long wait in its two largest units. It rounds down, so nobody counts on time they lack. */
    timeLeft(ms: number): string {
      const hours = Math.floor(ms / HOUR_MS);
      if (hours < 1) return t("minutes", { count: Math.max(0, Math.floor(ms / 60_000)) });
      const days = Math.floor(hours / 24);
      const parts = [
        days > 0 && t("days", { count: days }),
        hours % 24 > 0 && t("hours", { count: hours % 24 }),
      ];
      return parts.filter(Boolean).join(" ");
    },
  };
}

/** Seconds as a clock shows them: `4:05`, or `1:04:05`. */
export function clockFace(seconds: number): string {
  const padded = (count: number) => `${count % 60}`.padStart(2, "0");
  const minutes = Math.floor(seconds / 60);
  const start = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${padded(minutes)}`;
  return `${start}:${padded(seconds)}`;
}
