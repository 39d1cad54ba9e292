import { useText } from "@/i18n/useText";
import styles from "./Rules.module.css";
import { messages } from "./rules.messages";
import type { Placement, Player, Sheet } from "./shapes";
import { Wall } from "./Wall";
import { signed } from "./words";

const EXAMPLE_WALL: Player["wall"] = [[], [".", ".", "Y"], ["G", "V", "B"]];
const EXAMPLE_TILE: Placement = {
  row: 2,
  column: 2,
  colour: "B",
  across: { start: 0, length: 3 },
  down: { start: 1, length: 2 },
  points: 5,
};

export function Rules({ sheet }: { sheet: Sheet }) {
  const t = useText(messages);
  const penalties = sheet.floor.map((penalty) => signed(-penalty)).join(", ");
  return (
    <>
      <h2>{t("goal.title")}</h2>
      <p>{t("goal")}</p>
      <h2>{t("turn.title")}</h2>
      <p>{t("deal", { tiles: sheet.tiles })}</p>
      <ol>
        <li>{t.rich("take")}</li>
        <li>{t.rich("lay")}</li>
      </ol>
      <p>{t.rich("marker")}</p>
      <h2>{t("round.title")}</h2>
      <p>{t("tiling")}</p>
      <p>{t("runs")}</p>
      <figure className={styles.example}>
        <Wall
          label={t("example.label")}
          wall={EXAMPLE_WALL}
          pattern={sheet.wall}
          scored={[EXAMPLE_TILE]}
          scoring={{ tile: EXAMPLE_TILE }}
        />
        <figcaption>{t("example")}</figcaption>
      </figure>
      <p>{t.rich("floor", { penalties })}</p>
      <p>{t("refill")}</p>
      <h2>{t("end.title")}</h2>
      <p>{t("end")}</p>
      <ul>
        <li>{t.rich("bonus.row", { points: sheet.row })}</li>
        <li>{t.rich("bonus.column", { points: sheet.column })}</li>
        <li>{t.rich("bonus.colour", { points: sheet.colour })}</li>
      </ul>
      <p>{t("winner")}</p>
      <h2>{t("controls.title")}</h2>
      <p>{t("controls")}</p>
    </>
  );
}
