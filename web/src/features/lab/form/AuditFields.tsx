import type { Game } from "@/gen/parlour/rooms/v1/games_pb";
import { useText } from "@/i18n/useText";
import { SelectField } from "@/ui/Field";
import { type AuditSize, EFFORTS, seatCounts } from "./draft";
import styles from "./form.module.css";
import { messages } from "./messages";

interface Props {
  game: Game;
  value: AuditSize;
  onChange(size: AuditSize): void;
}

export function AuditFields({ game, value: { effort, auditPlayers }, onChange }: Props) {
  const t = useText(messages);
  return (
    <div className={styles.roomyPair}>
      <SelectField
        label={t("effort")}
        hint={t(`effortHint.${effort}`)}
        value={effort}
        onChange={({ target }) =>
          onChange({ effort: EFFORTS[target.selectedIndex] ?? effort, auditPlayers })
        }
      >
        {EFFORTS.map((one) => (
          <option key={one} value={one}>
            {t(`effort.${one}`)}
          </option>
        ))}
      </SelectField>
      {game.maxSeats > game.minSeats && (
        <SelectField
          label={t("players")}
          value={auditPlayers}
          onChange={({ target }) => onChange({ effort, auditPlayers: Number(target.value) })}
        >
          <option value={0}>{t(effort === "quick" ? "fewestAndMost" : "everyCount")}</option>
          {seatCounts(game).map((count) => (
            <option key={count}>{count}</option>
          ))}
        </SelectField>
      )}
    </div>
  );
}
