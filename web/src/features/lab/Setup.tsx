import { ErrorNotice } from "@/api/ErrorNotice";
import { GameName } from "@/games/GameName";
import { ownPageOf } from "@/games/registry";
import { useDescription } from "@/games/useDescription";
import type { Experiment, Spec } from "@/gen/parlour/experiments/v1/experiments_pb";
import { useText } from "@/i18n/useText";
import { Button, ButtonLink } from "@/ui/Button";
import { Row } from "@/ui/Surface";
import { DEFAULT_SETTINGS } from "../new-table/SettingsFields";
import { useOpenTable } from "../new-table/useOpenTable";
import { tabPath } from "../studio/paths";
import { fitsForm, formPath } from "./form/draft";
import styles from "./lab.module.css";
import { messages } from "./messages";
import { Section } from "./Section";
import { useSpecWords } from "./useSpecWords";
import { messages as variantMessages } from "./variants/messages";
import { RuleChanges } from "./variants/RuleChanges";
import { SaveVariant } from "./variants/SaveVariant";

/** What was ordered, and what to do with those rules next. */
export function Setup({ experiment, spec }: { experiment: Experiment; spec: Spec }) {
  const t = useText(messages);
  const variants = useText(variantMessages);
  const { size } = useSpecWords(spec);
  const opening = useOpenTable();
  const { game, variant, version: studioVersion } = spec;
  const rulesVersion = studioVersion && experiment.rulesVersion;
  const listed = useDescription(game, rulesVersion).game;
  // Whoever was sent the report on a studio game may not be allowed to play it.
  const mayGoOn = experiment.yours || !studioVersion;
  // An audit may play with every number of seats, and then names none.
  const seats = spec.players || Math.min(Math.max(listed?.minSeats ?? 2, 2), listed?.maxSeats ?? 2);
  const settings = { ...DEFAULT_SETTINGS, autoStart: seats === 2 };
  // With a bot named the match starts at once, and alone there is nobody to wait for.
  const start = seats === 1 ? { bot: "random" } : {};
  const page = ownPageOf(game, variant);
  const compares = spec.kind === "compare";
  return (
    <Section title={t("setup")} note={`${size}, ${t("seed", { seed: `${spec.seed}` })}`}>
      <div className={styles.facts}>
        <Fact title={t("bots")} text={spec.bots.join(", ")} />
        <Fact title={t("aim")} text={spec.aim} />
        <Fact title={t("ranges")} text={spec.ranges.join(", ")} />
        <div>
          <h3>{t(compares ? "variant" : "rules")}</h3>
          <RuleChanges {...{ game, seats, variant, rulesVersion }} />
        </div>
        {compares && (
          <div>
            <h3>{t("base")}</h3>
            {spec.baseGame && (
              <p>
                <GameName id={spec.baseGame} />
              </p>
            )}
            <RuleChanges game={spec.baseGame || game} seats={seats} variant={spec.base} />
          </div>
        )}
      </div>
      <ErrorNotice error={opening.error} />
      {mayGoOn && (
        <Row>
          {page ? (
            <ButtonLink tone="primary" to={page}>
              {variants("play")}
            </ButtonLink>
          ) : (
            <Button
              tone="primary"
              icon="people"
              disabled={opening.isPending}
              onClick={() =>
                opening.mutate({
                  request: { game, seats, variant, settings, studioVersion },
                  ...start,
                })
              }
            >
              {variants("play")}
            </Button>
          )}
          {variant && !studioVersion && <SaveVariant game={game} variant={variant} />}
          {studioVersion > 0 && (
            <ButtonLink to={tabPath(game, "audit")}>{t("toStudio")}</ButtonLink>
          )}
          {fitsForm(spec) && (
            <ButtonLink icon="sliders" to={formPath({ ...spec, name: experiment.name })}>
              {t("again")}
            </ButtonLink>
          )}
        </Row>
      )}
    </Section>
  );
}

function Fact({ title, text }: { title: string; text: string }) {
  if (!text) return null;
  return (
    <div>
      <h3>{title}</h3>
      <p>{text}</p>
    </div>
  );
}
