import type { RoomSettings } from "@/gen/parlour/rooms/v1/room_pb";
import { useText } from "@/i18n/useText";
import { isDemo } from "@/lib/edition";
import { CheckField, SelectField } from "@/ui/Field";
import { clockHint, secondsInWords } from "./clockWords";
import styles from "./form.module.css";
import { messages } from "./messages";

export type Settings = Pick<RoomSettings, "public" | "moveSeconds" | "dropSeconds">;

export const DEFAULT_SETTINGS: Settings = { public: false, moveSeconds: 0, dropSeconds: 10 };

const MOVE_SECONDS = [0, 5, 15, 30, 60, 120, 300, 900];
const DROP_SECONDS = [5, 10, 30, 60, 300];

interface Props {
  value: Settings;
  onChange(value: Settings): void;
  /** The time for each move can't change during a match. */
  clockFixed?: boolean;
  neverRated: boolean;
}

export function SettingsFields({ value, onChange, clockFixed, neverRated }: Props) {
  const t = useText(messages);
  const timed = value.moveSeconds > 0;
  return (
    <>
      <div className={styles.fields}>
        <SecondsField
          label={t("clock")}
          hint={clockHint(value.moveSeconds, isDemo || neverRated ? false : undefined, t)}
          choices={MOVE_SECONDS}
          value={value.moveSeconds}
          disabled={clockFixed}
          onChange={(moveSeconds) => onChange({ ...value, moveSeconds })}
        />
        {timed && !isDemo && (
          <SecondsField
            label={t("drop")}
            hint={t("dropHint")}
            choices={DROP_SECONDS}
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

interface SecondsProps {
  label: string;
  hint: string;
  choices: number[];
  value: number;
  disabled?: boolean | undefined;
  onChange(seconds: number): void;
}

function SecondsField({ choices, onChange, ...field }: SecondsProps) {
  const t = useText(messages);
  // A room that was made through the API may have any value.
  const options = [...new Set([...choices, field.value])].sort((a, b) => a - b);
  return (
    <SelectField {...field} onChange={({ target }) => onChange(Number(target.value))}>
      {options.map((seconds) => (
        <option key={seconds} value={seconds}>
          {secondsInWords(seconds, t)}
        </option>
      ))}
    </SelectField>
  );
}
