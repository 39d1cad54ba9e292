import { useListedGame } from "@/games/useCatalog";
import type { Match } from "@/gen/parlour/rooms/v1/matches_pb";
import { useText } from "@/i18n/useText";
import { SelectField } from "@/ui/Field";
import { messages } from "./messages";
import styles from "./replay.module.css";
import { useSeatNames } from "./useMatch";
import type { Replay } from "./useReplay";

/** Chooses whose secrets the board shows, once a match that had some has ended. */
export function Viewpoint({ match, replay }: { match: Match; replay: Replay }) {
  const t = useText(messages);
  const { names } = useSeatNames(match);
  const game = useListedGame(match.game);
  if (!match.ending || game?.hasSecrets === false || names.length < 2) return null;
  return (
    <div className={styles.viewpoint}>
      <SelectField
        label={t("seenBy")}
        value={replay.seat ?? ""}
        onChange={({ target: { value } }) => replay.setSeat(value ? Number(value) : undefined)}
      >
        <option value="">{t("spectator")}</option>
        {[...names.entries()].map(([seat, name]) => (
          <option key={seat} value={seat}>
            {name}
          </option>
        ))}
      </SelectField>
    </div>
  );
}
