import { useQueryClient } from "@tanstack/react-query";
import { useEffect, useEffectEvent } from "react";
import { ErrorNotice } from "@/api/ErrorNotice";
import { useMe } from "@/api/useMe";
import { useText } from "@/i18n/useText";
import { Button } from "@/ui/Button";
import { Disclosure } from "@/ui/Disclosure";
import { Notice } from "@/ui/Notice";
import { Felt, Panel, Prose, Stack } from "@/ui/Surface";
import { Controls } from "../Controls";
import { Field } from "../field/Field";
import { messages as rulesMessages } from "../rules.messages";
import { Counters } from "./Counters";
import { HelpPanel } from "./HelpPanel";
import { messages } from "./messages";
import styles from "./play.module.css";
import { Result } from "./Result";
import { messages as refusals } from "./refusals.messages";
import type { SetupProps } from "./Setup";
import { StartOverlay } from "./StartOverlay";
import { drawScene } from "./scene";
import { takesMoves } from "./session";
import { useHelp } from "./useHelp";
import { useContests } from "./usePlan";
import { useSession } from "./useSession";

/** The board with its counters, and beside it the help or the result. */
export function Play({ plan, sheet, onChoose }: SetupProps) {
  const t = useText(messages);
  const rules = useText(rulesMessages);
  const { player, account, isMember } = useMe();
  const isDaily = plan.kind === "daily";
  const daily = useContests().data?.daily;
  const { session, state, restart, hasDayEnded } = useSession(
    plan,
    sheet,
    isDaily ? daily : undefined,
  );
  const help = useHelp(state);
  const { picture, marks, spotlight } = drawScene(state, help);
  const { run } = state;

  const needsAccount =
    plan.kind !== "casual" && (account ? !isMember : player?.registered === false);
  const hasOverlay = needsAccount || (!run && (isDaily || plan.shared !== undefined));

  function newBoard() {
    restart();
    if (isDaily) onChoose({ kind: "ranked", variant: plan.variant });
    else if (plan.shared) onChoose({ kind: "casual", variant: plan.variant });
  }
  // The one attempt at the daily board is not to be lost to a slip of the hand.
  const onNew = isDaily && !run?.ending ? undefined : newBoard;

  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (event.key === "F2" && !document.querySelector("dialog[open]")) onNew?.();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent) => onKey(event);
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, []);

  const queries = useQueryClient();
  useEffect(() => {
    if (!run || plan.kind === "casual") return;
    if (isDaily) void queries.invalidateQueries({ queryKey: ["contests"] });
    if (run.ending) void queries.invalidateQueries({ queryKey: ["best runs"] });
  }, [run, plan.kind, isDaily, queries]);

  const casualKeys = plan.kind === "casual" && { h: help.askForHint, a: help.toggleAll };
  return (
    <div className={styles.play}>
      <Felt className={styles.table} data-position={state.position}>
        <Counters state={state} picture={picture} onNew={onNew} />
        <Field
          flagSwitch
          picture={picture}
          marks={marks}
          chances={help.chances?.probabilities}
          spotlight={spotlight}
          spotlightKey={help.hintRequest}
          arrival={state.arrival}
          onMove={!hasOverlay && takesMoves(state) ? (move) => session.click(move) : undefined}
          shortcuts={{ n: () => onNew?.(), ...casualKeys }}
        >
          {hasOverlay && (
            <StartOverlay
              plan={plan}
              needsAccount={needsAccount}
              busy={state.busy}
              onStart={() => session.start()}
            />
          )}
        </Field>
      </Felt>
      <Stack>
        <ErrorNotice error={state.error} refusals={refusals} onRetry={() => session.retry()} />
        {hasDayEnded && (
          <Notice
            action={
              <Button small onClick={restart}>
                {t("toToday")}
              </Button>
            }
          >
            {t("dayEnded")}
          </Notice>
        )}
        {run?.ending ? (
          <Result state={state} run={run} help={help} onAgain={restart} />
        ) : plan.kind === "casual" ? (
          <HelpPanel state={state} help={help} />
        ) : (
          <Panel className={styles.panel}>
            <h2>{t(`kind.${plan.kind}`)}</h2>
            <p>{rules.rich(plan.kind)}</p>
          </Panel>
        )}
        <Panel className={styles.controls}>
          <Disclosure title={rules("controlsTitle")}>
            <Prose className={styles.small}>
              <Controls />
            </Prose>
          </Disclosure>
        </Panel>
      </Stack>
    </div>
  );
}
