import { useEffect } from "react";
import { useLocation, useNavigate } from "react-router";
import { ErrorBoundary } from "@/api/ErrorBoundary";
import { describeEnding } from "@/games/ending";
import { messages as endingMessages } from "@/games/ending.messages";
import type { Problem, TryGameResponse } from "@/gen/parlour/studio/v1/workbench_pb";
import { useText } from "@/i18n/useText";
import { classes } from "@/lib/classes";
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
import { useSeatNames } from "./useSeatNames";

/** The designer's own table. */
export function TryPane() {
  const t = useText(messages);
  const { trial, diagnosis } = useWorkspace();
  const state = useStore(trial.state);
  const { shown, answer, version, error } = state;
  const endingWords = useText(endingMessages);
  const names = useSeatNames(shown?.seats ?? 0);
  const result = shown?.ending && describeEnding(shown.ending, names, endingWords);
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

  const isRepeated = !!shown && version === 0 && !answer?.sheetJson && diagnosis?.sheetJson === "";

  return (
    <section className={styles.pane} aria-label={t("table")}>
      <Toolbar state={state} />
      {version > 0 && <Notice action={toDraft}>{t("ofVersion", { version })}</Notice>}
      <Refusal error={error} onRetry={() => trial.reload()} />
      {answer?.problem && (
        <div className={classes(isRepeated && styles.repeated)}>
          <Stop answer={answer} problem={answer.problem} />
        </div>
      )}
      {result && (
        <Notice tone="good">
          <strong>{result.headline}</strong> {result.detail}
        </Notice>
      )}
      <div className={styles.scroller}>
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

/** Why play has stopped. A problem that lies in no file is a move that the rules don't allow. */
function Stop({ answer, problem }: { answer: TryGameResponse; problem: Problem }) {
  const t = useText(messages);
  const { trial } = useWorkspace();
  const number = answer.moves.length + 1;
  if (!answer.viewJson || problem.file || problem.replay) {
    return (
      <Notice>
        {answer.viewJson ? t("stopsAt", { number }) : t("cannotDeal")}{" "}
        <ProblemText problem={problem} />
      </Notice>
    );
  }
  const resume = (
    <Button small onClick={() => trial.resume()}>
      {t("resume")}
    </Button>
  );
  return <Notice action={resume}>{t("notAllowed", { number })}</Notice>;
}
