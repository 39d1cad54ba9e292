import { useText } from "@/i18n/useText";
import { ButtonLink } from "@/ui/Button";
import { Panel } from "@/ui/Surface";
import styles from "./FindPlayers.module.css";
import { messages } from "./home.messages";
import { LOBBY_PATH } from "./queues";

export function FindPlayers() {
  const t = useText(messages);
  return (
    <Panel className={styles.banner}>
      <div>
        <h2>{t("title")}</h2>
        <p>{t("lead")}</p>
      </div>
      <ButtonLink to={LOBBY_PATH} tone="primary" icon="people">
        {t("find")}
      </ButtonLink>
    </Panel>
  );
}
