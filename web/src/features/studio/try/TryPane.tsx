import { useEffect } from "react";
import { useLocation, useNavigate } from "react-router";
import { ErrorBoundary } from "@/api/ErrorBoundary";
import { useText } from "@/i18n/useText";
import { useStore } from "@/lib/useStore";
import { Button } from "@/ui/Button";
import { Loading } from "@/ui/Loading";
import { Notice } from "@/ui/Notice";
import { readMatch } from "../paths";
import { ProblemText } from "../problems/ProblemText";
import { Refusal } from "../Refusal";
import { useWorkspace } from "../useWorkspace";
import { messages } from "./messages";
import { Settings } from "./Settings";
import { Table } from "./Table";
import { Toolbar } from "./Toolbar";
import styles from "./try.module.css";

/** The designer's own table. */
export function TryPane() {
  const t = useText(messages);
  const { trial } = useWorkspace();
  const state = useStore(trial.state);
  const { shown, answer, version, error } = state;
  const { hash, search } = useLocation();
  const navigate = useNavigate();

  useEffect(() => {
    const match = readMatch(hash);
    if (!match) return;
    const moves = match.moves.map((move) => ({ move }));
    trial.open(
      { ...match, version: match.version ?? 0, seed: BigInt(match.seed), moves },
      match.at,
    );
  }, [hash, trial]);

  const toDraft = (
    <Button
      small
      onClick={() => {
        trial.deal({ version: 0, variant: "" });
        navigate({ search }, { replace: true });
      }}
    >
      {t("toDraft")}
    </Button>
  );
  const stop = answer?.viewJson
    ? t("stopsAt", { number: answer.moves.length + 1 })
    : t("cannotDeal");

  return (
    <section className={styles.pane} aria-label={t("table")}>
      <Toolbar state={state} />
      <div className={styles.scroller}>
        {version > 0 && <Notice action={toDraft}>{t("ofVersion", { version })}</Notice>}
        <Refusal error={error} onRetry={() => trial.reload()} />
        {answer?.problem && (
          <Notice>
            {stop} <ProblemText problem={answer.problem} />
          </Notice>
        )}
        {shown ? (
          <ErrorBoundary key={shown.sheetJson}>
            <Table state={state} shown={shown} />
          </ErrorBoundary>
        ) : (
          !answer && !error && <Loading />
        )}
        <Settings state={state} />
      </div>
    </section>
  );
}
