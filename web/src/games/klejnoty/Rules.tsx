import type { Sheet } from "@/gen/games/klejnoty";
import { useText } from "@/i18n/useText";
import { CardFace } from "./art/Cards";
import { Token } from "./art/Jewel";
import { PatronTile } from "./art/PatronTile";
import { GEMS } from "./gems";
import { messages } from "./messages";
import styles from "./Rules.module.css";
import { messages as rulesMessages } from "./rules.messages";
import { cardOf, patronOf } from "./sheet";
import { cardLabel, patronLabel } from "./words";

const EXAMPLE_CARD = 77;
const EXAMPLE_PATRON = 5;

export function Rules({ sheet }: { sheet: Sheet }) {
  const [t, words] = [useText(rulesMessages), useText(messages)];
  const [card, patron] = [cardOf(sheet, EXAMPLE_CARD), patronOf(sheet, EXAMPLE_PATRON)];
  return (
    <>
      <h2>{t("goalTitle")}</h2>
      <p>{t.rich("goal", { win: sheet.win })}</p>
      <h2>{t("tableTitle")}</h2>
      <p>{t("table")}</p>
      <figure className={styles.gems}>
        {GEMS.map((gem) => (
          <span key={gem}>
            <Token gem={gem} />
            {words(`gem.${gem}`)}
          </span>
        ))}
      </figure>
      <h2>{t("turnTitle")}</h2>
      <p>{t("turn")}</p>
      <ul>
        <li>{t.rich("three")}</li>
        <li>{t.rich("two")}</li>
        <li>{t.rich("reserve", { limit: sheet.reserve_limit })}</li>
        <li>{t.rich("buy")}</li>
      </ul>
      <figure className={styles.example}>
        <CardFace card={card} />
        <figcaption>{cardLabel(card, words)}</figcaption>
      </figure>
      <p>{t("pass")}</p>
      <h2>{t("afterTitle")}</h2>
      <p>{t("limit", { limit: sheet.token_limit })}</p>
      <p>{t.rich("patron")}</p>
      <figure className={styles.example}>
        <PatronTile number={EXAMPLE_PATRON} patron={patron} />
        <figcaption>{patronLabel(patron, words)}</figcaption>
      </figure>
      <h2>{t("endTitle")}</h2>
      <p>{t("end", { win: sheet.win })}</p>
      <h2>{t("screenTitle")}</h2>
      <p>{t("screen")}</p>
      <p>{t("keys")}</p>
    </>
  );
}
