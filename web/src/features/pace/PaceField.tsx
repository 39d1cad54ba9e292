import { useText } from "@/i18n/useText";
import { SelectField } from "@/ui/Field";
import { messages } from "./field.messages";
import { kindOf, NO_CLOCK, type Pace, paceFromKey, paceKey } from "./pace";
import { usePaceHint } from "./usePaceHint";
import { usePaceWords } from "./usePaceWords";

const CHOICES = {
  move: ["5", "15", "30", "60", "120", "300", "900"],
  bank: ["60+1", "180+2", "300+3", "600+5", "900+10", "1800+20"],
  days: ["1d", "2d", "3d", "5d", "7d", "14d"],
};
const KINDS = ["move", "bank", "days"] as const;

interface Props {
  value: Pace;
  onChange(pace: Pace): void;
  /** Whether the match is rated, which decides the hint. Undefined while that is still open. */
  rated?: boolean | undefined;
  disabled?: boolean | undefined;
}

export function PaceField({ value, onChange, rated, disabled }: Props) {
  const t = useText(messages);
  const words = usePaceWords();
  const hint = usePaceHint(value, rated);
  const option = (key: string) => (
    <option key={key} value={key}>
      {words.name(paceFromKey(key))}
    </option>
  );
  // A room that was made through the API may have any pace.
  const keysOf = (kind: keyof typeof CHOICES) =>
    kind === kindOf(value) ? [...new Set([...CHOICES[kind], paceKey(value)])] : CHOICES[kind];

  return (
    <SelectField
      label={t("pace")}
      hint={hint}
      value={paceKey(value)}
      disabled={disabled}
      onChange={({ target }) => onChange(paceFromKey(target.value))}
    >
      {option(paceKey(NO_CLOCK))}
      {KINDS.map((kind) => (
        <optgroup key={kind} label={t(`kind.${kind}`)}>
          {keysOf(kind).map(option)}
        </optgroup>
      ))}
    </SelectField>
  );
}
