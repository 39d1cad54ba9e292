import { useId } from "react";
import { findCard } from "@/games/registry";
import { useGameName } from "@/games/useCatalog";
import { useText } from "@/i18n/useText";
import { useStore } from "@/lib/useStore";
import { Button, ButtonLink } from "@/ui/Button";
import { Row } from "@/ui/Surface";
import styles from "./Offer.module.css";
import { messages } from "./offer.messages";
import { offered } from "./offered";
import { firstGame } from "./registry";

/** Invites a newcomer to the tutorial, without standing in the way. */
export function Offer() {
  const t = useText(messages);
  const titleId = useId();
  const name = useGameName(firstGame);
  const card = findCard(firstGame);
  if (useStore(offered) === "answered" || !card) return null;
  return (
    <section className={styles.offer} aria-labelledby={titleId}>
      <card.Thumbnail />
      <div>
        <h2 id={titleId}>{t("title")}</h2>
        <p>{t("lead", { name })}</p>
      </div>
      <Row>
        <ButtonLink to="/tutorial" icon="play" className={styles.accept}>
          {t("accept")}
        </ButtonLink>
        <Button tone="quiet" onClick={() => offered.set("answered")}>
          {t("decline")}
        </Button>
      </Row>
    </section>
  );
}
