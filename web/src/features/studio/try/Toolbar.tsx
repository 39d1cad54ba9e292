import { useText } from "@/i18n/useText";
import { Button, IconButton } from "@/ui/Button";
import { Select } from "@/ui/Field";
import { Icon } from "@/ui/Icon";
import { SeatMark } from "@/ui/SeatMark";
import { messages as replayMessages } from "../../replay/messages";
import { useWorkspace } from "../useWorkspace";
import { messages } from "./messages";
import type { TrialState } from "./trial";
import styles from "./try.module.css";
import { useSeatNames } from "./useSeatNames";

const NAMED_EYES = ["own", "all", "spectator"] as const;

export function Toolbar({ state }: { state: TrialState }) {
  const t = useText(messages);
  const replayWords = useText(replayMessages);
  const { trial, preview } = useWorkspace();
  const { shown, moves, own, eyes, isPaused } = state;
  const names = useSeatNames(shown?.seats ?? 0);
  // A problem may have stopped play before the move that was asked for.
  const at = state.isBusy ? state.at : Math.min(state.at, shown?.moves.length ?? 0);
  const { minSeats = 1, maxSeats = 0 } = preview ?? {};
  const counts = Array.from({ length: maxSeats - minSeats + 1 }, (_, more) => minSeats + more);
  const seats = state.seats || minSeats;
  const canPlay = !!shown && shown.toAct.length > 0;
  const isRunning = !isPaused && at === moves.length;

  const step = (icon: "first" | "back" | "forward" | "last", to: number, possible: boolean) => (
    <IconButton
      small
      data-repeatable
      icon={icon}
      label={replayWords(icon)}
      aria-disabled={!possible}
      onClick={() => possible && trial.goTo(to)}
    />
  );
  const toggle = (seat: number) =>
    trial.set({
      own: own.includes(seat) ? own.filter((it) => it !== seat) : [...own, seat].sort(),
    });

  return (
    <div className={styles.toolbar}>
      <div>
        <Button
          small
          tone="primary"
          onClick={() => trial.deal(counts.includes(seats) ? {} : { seats: 0 })}
        >
          {t("deal")}
        </Button>
        <Select
          aria-label={t("seats")}
          value={seats}
          onChange={({ target }) => trial.deal({ seats: Number(target.value) })}
        >
          {[...new Set([...counts, seats])].map((count) => (
            <option key={count} value={count}>
              {t("seatCount", { count })}
            </option>
          ))}
        </Select>
        <fieldset className={styles.seats} aria-label={t("ownSeats")}>
          {[...names.entries()].map(([seat, name]) => (
            <Button
              key={seat}
              small
              data-repeatable
              aria-label={t("playSeat", { name })}
              aria-pressed={own.includes(seat)}
              title={t(own.includes(seat) ? "playedByYou" : "playedByBot", { name })}
              onClick={() => toggle(seat)}
            >
              <SeatMark seat={seat} />
              <Icon name={own.includes(seat) ? "person" : "bot"} />
            </Button>
          ))}
        </fieldset>
        <div className={styles.eyes}>
          <Icon name="eye" />
          <Select
            aria-label={t("eyes")}
            title={t("eyes")}
            value={eyes}
            onChange={({ target: { value } }) =>
              trial.set({ eyes: NAMED_EYES.find((it) => it === value) ?? Number(value) })
            }
          >
            {NAMED_EYES.map((it) => (
              <option key={it} value={it}>
                {t(`eyes.${it}`)}
              </option>
            ))}
            {[...names.entries()].map(([seat, name]) => (
              <option key={seat} value={seat}>
                {name}
              </option>
            ))}
          </Select>
        </div>
      </div>
      <div>
        <div className={styles.steps}>
          {step("first", 0, at > 0)}
          {step("back", at - 1, at > 0)}
          <IconButton
            small
            icon={isRunning ? "pause" : "play"}
            label={t(isRunning ? "pause" : "resume")}
            onClick={() => (isRunning ? trial.set({ isPaused: true }) : trial.resume())}
          />
          {step("forward", at + 1, at < moves.length)}
          {step("last", moves.length, at < moves.length)}
        </div>
        <span className={styles.place}>{replayWords("place", { at, length: moves.length })}</span>
        <Button
          small
          tone="quiet"
          data-repeatable
          aria-disabled={!canPlay}
          onClick={() => canPlay && trial.botMove()}
        >
          {t("botMove")}
        </Button>
        <Button
          small
          tone="quiet"
          aria-disabled={!canPlay}
          onClick={() => canPlay && trial.playOut()}
        >
          {t("playOut")}
        </Button>
      </div>
    </div>
  );
}
