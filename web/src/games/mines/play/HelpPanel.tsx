import { ErrorNotice } from "@/api/ErrorNotice";
import { useText } from "@/i18n/useText";
import { classes } from "@/lib/classes";
import { useStore } from "@/lib/useStore";
import { Button } from "@/ui/Button";
import { CheckField } from "@/ui/Field";
import { Panel, Row } from "@/ui/Surface";
import { type Follows, RULES } from "../shapes";
import { place } from "../words";
import { explainHint } from "./explain";
import { messages } from "./help.messages";
import styles from "./play.module.css";
import { ShareButton } from "./ShareButton";
import type { State } from "./session";
import { type Help, helpShown } from "./useHelp";

export function HelpPanel({ state, help }: { state: State; help: Help }) {
  const t = useText(messages);
  const isOn = useStore(helpShown) === "on";
  const { follows, hint, chances } = help;
  const safest = chances?.safest;
  return (
    <Panel className={styles.panel}>
      <h2>{t("title")}</h2>
      {state.view.status === "ready" && <p>{t("opening")}</p>}
      {isOn && follows && <Counts follows={follows} />}
      <Row className={styles.actions}>
        <Button small icon="info" disabled={!help.canHint} onClick={help.askForHint}>
          {t("hint")}
        </Button>
        <Button
          small
          icon="eye"
          className={styles.toggle}
          aria-pressed={help.showsAll}
          onClick={help.toggleAll}
        >
          {t("showAll")}
        </Button>
      </Row>
      <div role="status" className={classes(styles.advice, styles.sticky)}>
        {hint?.hint && <p>{explainHint(hint.hint, t)}</p>}
        {(hint ?? follows)?.gave_up && <p>{t("gaveUp")}</p>}
        {safest && <p>{t("safest", { ...place(safest.cell), chance: safest.chance })}</p>}
      </div>
      <ErrorNotice error={help.error} />
      <CheckField
        label={t("always")}
        checked={isOn}
        onChange={({ target }) => helpShown.set(target.checked ? "on" : "off")}
      />
      <ShareButton state={state} />
    </Panel>
  );
}

function Counts({ follows: { counts, safe, mines } }: { follows: Follows }) {
  const t = useText(messages);
  return (
    <table className={styles.figures}>
      <caption>{t("settled", { count: safe.length + mines.length })}</caption>
      <thead>
        <tr>
          <th scope="col">{t("rule")}</th>
          <th scope="col">{t("safe")}</th>
          <th scope="col">{t("mines")}</th>
        </tr>
      </thead>
      <tbody>
        {RULES.map((rule) => (
          <tr key={rule}>
            <th scope="row">{t(`rule.${rule}`)}</th>
            <td>{counts[rule].safe}</td>
            <td>{counts[rule].mines}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
