import { messages as gameMessages } from "@/games/messages";
import { levelName } from "@/games/wording";
import type { Game } from "@/gen/parlour/rooms/v1/games_pb";
import { useText } from "@/i18n/useText";
import { SelectField, TextField } from "@/ui/Field";
import { type BotChoice, LEARNED, readBot, searchOf, takesProfile, writeBot } from "./bots";
import styles from "./form.module.css";
import { messages } from "./messages";
import { useLimits } from "./useCreateExperiment";

interface Props {
  game: Game;
  number: number;
  value: string;
  onChange(bot: string): void;
}

export function BotFields({ game, number, value, onChange }: Props) {
  const t = useText(messages);
  const gameWords = useText(gameMessages);
  const bot = readBot(value);
  const change = (part: Partial<BotChoice>) => onChange(writeBot({ ...bot, ...part }));
  const search = searchOf(bot.name);
  const [usualProfile = ""] = game.profiles;
  const profiles = [...new Set([...game.profiles, bot.profile || usualProfile])];
  const strategies = [...new Set([...game.bots, bot.name])];
  const effort = Number(useLimits()?.effort ?? Number.POSITIVE_INFINITY);
  // The server names the levels but not their efforts, so only it can say which are too dear.
  const mayBeOver = Number.isFinite(effort) && game.levels.indexOf(bot.name) > 0;
  const learns = bot.name === LEARNED;
  const isOver = search?.unit === "iterations" && Number(bot.effort) > effort;
  return (
    <fieldset className={styles.bot} aria-label={t("bot", { number })}>
      <SelectField
        label={t("bot", { number })}
        hint={learns ? t("learnedHint") : mayBeOver && t("levelHint", { effort })}
        value={bot.name}
        onChange={({ target: { value: name } }) =>
          change({ name, effort: searchOf(name)?.effort ?? "" })
        }
      >
        <optgroup label={t("strategies")}>
          {strategies
            .filter((name) => !game.levels.includes(name))
            .map((name) => (
              <option key={name}>{name}</option>
            ))}
        </optgroup>
        <optgroup label={t("levels")}>
          {game.levels.map((level) => (
            <option key={level} value={level}>
              {levelName(level, gameWords)}
            </option>
          ))}
        </optgroup>
      </SelectField>
      {search && (
        <TextField
          label={t(search.unit)}
          hint={learns && t("noSearchHint")}
          error={isOver ? t("overEffort", { effort }) : undefined}
          inputMode="numeric"
          value={bot.effort}
          onChange={({ target }) => change({ effort: target.value.replace(/\D/g, "") })}
        />
      )}
      {takesProfile(bot.name) && profiles.length > 1 && (
        <SelectField
          label={t("profile")}
          value={bot.profile || usualProfile}
          onChange={({ target }) =>
            change({ profile: target.value === usualProfile ? "" : target.value })
          }
        >
          {profiles.map((profile) => (
            <option key={profile}>{profile}</option>
          ))}
        </SelectField>
      )}
    </fieldset>
  );
}
