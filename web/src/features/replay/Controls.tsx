import { useText } from "@/i18n/useText";
import { IconButton } from "@/ui/Button";
import { Panel } from "@/ui/Surface";
import { messages } from "./messages";
import styles from "./replay.module.css";
import type { Replay } from "./useReplay";

interface Props {
  replay: Replay;
  caption: string;
  /** What a takeback has to do with this position. */
  note: string | undefined;
}

export function Controls({ replay, caption, note }: Props) {
  const t = useText(messages);
  const { at, length, playing, goTo } = replay;
  const place = t("place", { at, length });
  const step = (icon: "first" | "back" | "forward" | "last", to: number, possible: boolean) => (
    <IconButton
      data-repeatable
      icon={icon}
      label={t(icon)}
      aria-disabled={!possible}
      onClick={() => goTo(to)}
    />
  );
  return (
    <Panel className={styles.controls}>
      <div className={styles.buttons}>
        {step("first", 0, at > 0)}
        {step("back", at - 1, at > 0)}
        <IconButton
          tone="primary"
          icon={playing ? "pause" : "play"}
          label={t(playing ? "pause" : "play")}
          onClick={playing ? () => goTo(at) : replay.play}
        />
        {step("forward", at + 1, at < length)}
        {step("last", length, at < length)}
      </div>
      <div className={styles.track}>
        <input
          type="range"
          aria-label={t("slider")}
          aria-valuetext={place}
          min={0}
          max={length}
          value={at}
          onChange={({ target }) => replay.slideTo(target.valueAsNumber)}
        />
        <p>
          <strong>{place}</strong>{" "}
          <span aria-live="polite">
            {caption} {note && <em className={styles.note}>{note}</em>}
          </span>
        </p>
      </div>
    </Panel>
  );
}
