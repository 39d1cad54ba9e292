import { Link, useNavigate } from "react-router";
import type { Problem } from "@/gen/parlour/studio/v1/workbench_pb";
import { useText } from "@/i18n/useText";
import { classes } from "@/lib/classes";
import { useMediaQuery } from "@/lib/useMediaQuery";
import { Button } from "@/ui/Button";
import { Icon } from "@/ui/Icon";
import { SCRIPT } from "../draft/content";
import { filePath, tabPath } from "../paths";
import { Refusal } from "../Refusal";
import { useWorkspace } from "../useWorkspace";
import { messages } from "./messages";
import { ProblemText } from "./ProblemText";
import styles from "./problems.module.css";
import { type Check, useShowProblem } from "./useCheck";

const MOST_LINES = 30;

/** What is wrong with the draft: as far as loading it shows, or as far as a check has found. */
export function Problems({ check }: { check: Check }) {
  const t = useText(messages);
  const { game, diagnosis, diagnosing } = useWorkspace();
  const show = useShowProblem();
  const navigate = useNavigate();
  const hasTableBeside = useMediaQuery("(min-width: 64rem)");
  const { result } = check;
  const problem = result?.problem ?? diagnosis?.problem;
  const warnings = (result ?? diagnosis)?.warnings ?? [];
  const unreached = result?.unreachedLines ?? [];
  const allClear = result ? t("passed", { matches: Number(result.matches) }) : t("loads");

  function showMatch(found: Problem) {
    show(found);
    if (!hasTableBeside) navigate(tabPath(game.id, "try"));
  }

  return (
    <section
      className={classes(styles.problems, problem && styles.faulty)}
      aria-label={t("problems")}
    >
      <ul aria-live="polite">
        {check.isPending && <li>{t("checking")}</li>}
        {problem && (
          <li>
            <Icon name="warning" />
            <ProblemText problem={problem} />
          </li>
        )}
        {!problem && diagnosis && !check.isPending && (
          <li className={styles.clear}>
            <Icon name="check" /> {allClear}
          </li>
        )}
        {[...warnings.entries()].map(([nth, warning]) => (
          <li key={nth}>
            <Icon name="info" />
            <ProblemText problem={warning} />
          </li>
        ))}
        {unreached.length > 0 && (
          <li>
            <Icon name="info" />
            <span className={styles.lines}>
              {t("unreached", { count: unreached.length })}
              {unreached.slice(0, MOST_LINES).map((line) => (
                <Link key={line} replace to={filePath(game.id, SCRIPT, line)}>
                  {line}
                </Link>
              ))}
            </span>
          </li>
        )}
      </ul>
      <div className={styles.buttons}>
        {problem?.replay && (
          <Button small onClick={() => showMatch(problem)}>
            {t("replay")}
          </Button>
        )}
        <Button small title={t("checkHint")} aria-disabled={check.isPending} onClick={check.run}>
          {t("check")}
        </Button>
      </div>
      <Refusal error={check.error} />
      <Refusal error={diagnosing.error} onRetry={diagnosing.refetch} />
    </section>
  );
}
