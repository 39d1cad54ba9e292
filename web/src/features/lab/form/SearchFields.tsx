import { useRules } from "@/games/useRules";
import type { Game } from "@/gen/parlour/rooms/v1/games_pb";
import { useText } from "@/i18n/useText";
import { SelectField, TextField } from "@/ui/Field";
import { messages as labMessages } from "../messages";
import { AIMS, type Search, suggestedRange, takesRanges } from "./aims";
import styles from "./form.module.css";
import { messages } from "./messages";

interface Props {
  game: Game;
  value: Search;
  onChange(search: Search): void;
}

/** What a tuning is after, and which values it may try. */
export function SearchFields({ game, value: { aim, ranges }, onChange }: Props) {
  const t = useText(messages);
  const lab = useText(labMessages);
  const unfit = useRules(game.id, game.maxSeats)?.cooperative ? "seats" : "wins";
  const [typedName, target = ""] = aim.split("=");
  const name = AIMS.find((one) => one === typedName) ?? "seats";
  return (
    <>
      <div className={styles.roomyPair}>
        <SelectField
          label={lab("aim")}
          value={name}
          onChange={({ target }) => onChange({ aim: target.value, ranges })}
        >
          {AIMS.filter((one) => one !== unfit || one === name).map((one) => (
            <option key={one} value={one}>
              {t(`aim.${one}`)}
            </option>
          ))}
        </SelectField>
        {name !== "seats" && (
          <TextField
            required={name !== "items"}
            label={t(`target.${name}`)}
            value={target}
            onChange={({ target: { value } }) =>
              onChange({ aim: value ? `${name}=${value}` : name, ranges })
            }
          />
        )}
      </div>
      {takesRanges(aim) && (
        <TextField
          required
          label={lab("ranges")}
          hint={t("rangesHint", { example: suggestedRange(game) || "lantern.cost=1..4" })}
          spellCheck={false}
          autoCapitalize="off"
          value={ranges}
          onChange={({ target }) => onChange({ aim, ranges: target.value })}
        />
      )}
    </>
  );
}
