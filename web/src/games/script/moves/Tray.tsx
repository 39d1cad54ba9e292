import type { ActionSheet, StepSheet } from "@/gen/games/script";
import { classes } from "@/lib/classes";
import { Button } from "@/ui/Button";
import { Icon } from "@/ui/Icon";
import { useScene } from "../useScene";
import type { Words } from "../words";
import { Buttons } from "./Buttons";
import { type Draft, type Pick, picksOf, stepOf } from "./draft";
import { moveInWords, tokenInWords } from "./labels";
import type { Offer } from "./offers";
import styles from "./Tray.module.css";

/** What the viewer is asked, and every answer that isn't a thing on the table. */
export function Tray({ lastMove }: { lastMove: string }) {
  const { view, input, t } = useScene();
  const { moves, draft, doubt } = input;
  // The moves are withheld while one is on its way, and the tray must not blink meanwhile.
  const isAsking = moves.length > 0 || view.prompt !== null || view.chosen !== null;
  const question = useQuestion();
  return (
    <section
      className={classes(styles.tray, isAsking && styles.asking)}
      aria-label={t("yourMove")}
      tabIndex={-1}
      data-tray
    >
      <div className={styles.words}>
        <p className={styles.question} aria-live="polite">
          {question}
        </p>
        {lastMove && !draft && !doubt && <p className={styles.last}>{lastMove}</p>}
      </div>
      <div className={styles.answers}>
        {doubt ? <Doubt meanings={doubt} /> : draft ? <Step draft={draft} /> : <Starts />}
        {(draft || doubt) && (
          <Button tone="quiet" onClick={input.cancel}>
            {t("cancel")}
          </Button>
        )}
      </div>
      <p className={styles.keys}>{t("keys")}</p>
    </section>
  );
}

function useQuestion(): string {
  const { view, input, words, t } = useScene();
  const { moves, draft, doubt, offers, seat } = input;
  if (view.chosen !== null) return t("chosen", { move: moveInWords(view.chosen, seat, words) });
  if (moves.length === 0) return words.line(view.prompt ?? "");
  if (doubt) return t("which");
  const step = draft && stepOf(draft);
  if (step) return `${draft.action.label}: ${askFor(step, words)}`;
  const [first] = offers.all;
  const only = offers.all.every(({ action }) => action === first?.action) ? first : undefined;
  if (view.prompt) return words.line([view.prompt, only?.step.prompt].filter(Boolean).join(" "));
  return only ? `${only.action.label}: ${askFor(only.step, words)}` : t("chooseMove");
}

function askFor({ prompt, picks, many }: StepSheet, words: Words): string {
  return prompt ? words.line(prompt) : words.t(many ? "ask.many" : `ask.${picks.type}`);
}

const needingButtons = (offers: Offer[]) => offers.filter(({ needsButton }) => needsButton);

/** Each action that is open. One that begins on the table needs a button only beside others. */
function Starts() {
  const { input } = useScene();
  const starts = new Map<string, { action: ActionSheet; offers: Offer[]; mayPickNone: boolean }>();
  for (const { action, steps } of input.moves) {
    const start = starts.get(action.id) ?? { action, offers: [], mayPickNone: false };
    start.mayPickNone ||= steps[0]?.length === 0;
    starts.set(action.id, start);
  }
  for (const offer of input.offers.all) starts.get(offer.action.id)?.offers.push(offer);
  const withSteps = [...starts.values()].filter(({ action }) => action.steps.length > 0);

  return [...starts.values()].map(({ action, offers, mayPickNone }) => {
    const { id, label, steps } = action;
    const buttons = needingButtons(offers);
    const suggested = input.suggests({ action }) || undefined;
    if (steps.length === 0) {
      return (
        <Button key={id} tone="primary" data-suggested={suggested} onClick={() => input.send(id)}>
          {label}
        </Button>
      );
    }
    if (mayPickNone || withSteps.length > 1) {
      return (
        <Button key={id} data-suggested={suggested} onClick={() => input.begin(action)}>
          {label}…
        </Button>
      );
    }
    return (
      buttons.length > 0 && (
        <fieldset key={id} className={styles.action} aria-label={label}>
          <span aria-hidden="true">{label}</span>
          <Buttons offers={buttons} />
        </fieldset>
      )
    );
  });
}

function Step({ draft }: { draft: Draft }) {
  const { input, words, t } = useScene();
  return (
    <>
      {[...picksOf(draft).entries()].map(([nth, pick]) => {
        const thing = tokenInWords(pick.step.picks, pick.token, input.seat, words);
        return (
          <button
            key={nth}
            type="button"
            className={styles.pick}
            aria-label={t("takeBack", { thing })}
            onClick={() => input.takeBack(pick)}
          >
            {thing} <Icon name="close" />
          </button>
        );
      })}
      <Buttons key={draft.done.length} offers={needingButtons(input.offers.all)} />
      {stepOf(draft)?.many && (
        <Button tone="primary" icon="check" disabled={!input.mayConfirm} onClick={input.confirm}>
          {t("confirm", { count: draft.picks.length })}
        </Button>
      )}
    </>
  );
}

function Doubt({ meanings }: { meanings: Pick[] }) {
  const { input, words } = useScene();
  return meanings.map((pick) => (
    <Button key={`${pick.action.id}:${pick.token}`} tone="primary" onClick={() => input.pick(pick)}>
      {pick.action.label} – {tokenInWords(pick.step.picks, pick.token, input.seat, words)}
    </Button>
  ));
}
