import type { RoomSettings } from "@/gen/parlour/rooms/v1/room_pb";
import { useText } from "@/i18n/useText";
import { isDemo } from "@/lib/edition";
import { CheckField, SelectField } from "@/ui/Field";
import { PaceField } from "../pace/PaceField";
import { isLive, NO_CLOCK, type Pace, paceOf } from "../pace/pace";
import { usePaceWords } from "../pace/usePaceWords";
import styles from "./form.module.css";
import { messages } from "./messages";

export type Settings = Pace & Pick<RoomSettings, "public" | "dropSeconds">;

export const DEFAULT_SETTINGS: Settings = { ...NO_CLOCK, public: false, dropSeconds: 10 };

const DROP_SECONDS = [5, 10, 30, 60, 300];

interface Props {
  value: Settings;
  onChange(value: Settings): void;
  /** The pace can't change during a match. */
  paceFixed?: boolean;
  neverRated: boolean;
}

export function SettingsFields({ value, onChange, paceFixed, neverRated }: Props) {
  const t = useText(messages);
  return (
    <>
      <div className={styles.fields}>
        <PaceField
          value={paceOf(value)}
          onChange={(pace) => onChange({ ...value, ...pace })}
          rated={isDemo || neverRated ? false : undefined}
          disabled={paceFixed}
        />
        {isLive(value) && !isDemo && (
          <DropField
            value={value.dropSeconds || DEFAULT_SETTINGS.dropSeconds}
            onChange={(dropSeconds) => onChange({ ...value, dropSeconds })}
          />
        )}
      </div>
      {!isDemo && (
        <CheckField
          label={t("public")}
          checked={value.public}
          onChange={({ target }) => onChange({ ...value, public: target.checked })}
        />
      )}
    </>
  );
}

function DropField({ value, onChange }: { value: number; onChange(seconds: number): void }) {
  const t = useText(messages);
  const words = usePaceWords();
  // A room that was made through the API may have any value.
  const options = [...new Set([...DROP_SECONDS, value])].sort((a, b) => a - b);
  return (
    <SelectField
      label={t("drop")}
      hint={t("dropHint")}
      value={value}
      onChange={({ target }) => onChange(Number(target.value))}
    >
      {options.map((seconds) => (
        <option key={seconds} value={seconds}>
          {words.seconds(seconds)}
        </option>
      ))}
    </SelectField>
  );
}
