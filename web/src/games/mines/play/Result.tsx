import { ErrorNotice } from "@/api/ErrorNotice";
import { type Run, RunKind } from "@/gen/parlour/rooms/v1/runs_pb";
import { useText } from "@/i18n/useText";
import { ButtonLink } from "@/ui/Button";
import { Panel, Row } from "@/ui/Surface";
import { explainHint } from "./explain";
import { messages as helpMessages } from "./help.messages";
import { messages } from "./messages";
import { outcomeOf } from "./outcome";
import { boardPath } from "./plan";
import styles from "./play.module.css";
import { ShareButton } from "./ShareButton";
import type { State } from "./session";
import type { Help } from "./useHelp";
import { WhyUnranked } from "./WhyUnranked";

interface Props {
  state: State;
  run: Run;
  help: Help;
  onAgain(): void;
}

export function Result({ state, run, help, onAgain }: Props) {
  const t = useText(messages);
  const words = useText(helpMessages);
  const outcome = outcomeOf(run) ?? "stopped";
  const { end } = state.view;
  const seconds = Number(run.elapsedMs) / 1000;
  const again = boardPath(state);
  const { hint } = help;
  return (
    <Panel className={styles.panel}>
      <h2 data-outcome={outcome}>{t(outcome)}</h2>
      <dl className={styles.result}>
        <Figure name={t("time")} value={t("inSeconds", { seconds })} />
        {end && (
          <Figure name="3BV" value={[...new Set([end.three_bv_done, end.three_bv])].join(" / ")} />
        )}
        {end && seconds > 0 && (
          <Figure name="3BV/s" value={t("rate", { rate: end.three_bv_done / seconds })} />
        )}
        <Figure name={t("clicks")} value={String(run.position)} />
      </dl>
      <div role="status" className={styles.advice}>
        {end && end.wrong_flags.length > 0 && (
          <p>{t("wrongFlags", { count: end.wrong_flags.length })}</p>
        )}
        {hint?.hint && <p>{explainHint(hint.hint, words, "was")}</p>}
        {hint?.hint === null && <p>{words(hint.gave_up ? "gaveUp" : "noneWasSafe")}</p>}
        {run.sealed && <p>{t("sealed")}</p>}
      </div>
      {outcome === "won" && run.kind === RunKind.CASUAL && <WhyUnranked />}
      <ErrorNotice error={help.error} />
      <Row className={styles.actions}>
        {!run.sealed && (
          <ButtonLink small icon="play" to={`/matches/${run.id}`}>
            {t("replay")}
          </ButtonLink>
        )}
        {again && (
          <ButtonLink small icon="first" to={again} onClick={onAgain}>
            {t("again")}
          </ButtonLink>
        )}
        <ShareButton state={state} />
      </Row>
    </Panel>
  );
}

function Figure({ name, value }: { name: string; value: string }) {
  return (
    <div>
      <dt>{name}</dt>
      <dd>{value}</dd>
    </div>
  );
}
