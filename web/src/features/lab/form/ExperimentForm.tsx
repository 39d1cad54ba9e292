import { useMe } from "@/api/useMe";
import { GameName } from "@/games/GameName";
import { isStudioGame } from "@/games/isStudioGame";
import { useRules } from "@/games/useRules";
import type { Game } from "@/gen/parlour/rooms/v1/games_pb";
import { useText } from "@/i18n/useText";
import { isDemo } from "@/lib/edition";
import { Button } from "@/ui/Button";
import { CopyButton } from "@/ui/CopyButton";
import { CheckField, SelectField, TextField } from "@/ui/Field";
import { Notice } from "@/ui/Notice";
import { Row, Stack } from "@/ui/Surface";
import { messages as labMessages } from "../messages";
import { Refusal } from "../Refusal";
import { Section } from "../Section";
import { AuditFields } from "./AuditFields";
import { BotFields } from "./BotFields";
import {
  botRange,
  type Draft,
  isSeed,
  KINDS,
  type Kind,
  LONGEST_NAME,
  leagueSeats,
  matchesOf,
  rotationOf,
  seatsOf,
  specOf,
  withBotCount,
  withGame,
  withKind,
  writeDraft,
} from "./draft";
import styles from "./form.module.css";
import { messages } from "./messages";
import { RulesFields } from "./RulesFields";
import { SearchFields } from "./SearchFields";
import { useCreateExperiment, useLimits } from "./useCreateExperiment";
import { useSavedDraft } from "./useSavedDraft";
import { VersionFields } from "./VersionFields";

interface PartProps {
  draft: Draft;
  onChange(draft: Draft): void;
}

export function ExperimentForm({ games, start }: { games: Game[]; start: Draft }) {
  const t = useText(messages);
  const lab = useText(labMessages);
  const [draft, setDraft] = useSavedDraft(start, games);
  const creating = useCreateExperiment();
  const part = { draft, onChange: setDraft };
  const { game, kind, name } = draft;
  const merge = (fields: Partial<Draft>) => setDraft({ ...draft, ...fields });
  const isOneSided =
    kind === "compare" && draft.variant.trim() === draft.base.trim() && !draft.baseVersion;
  return (
    <Section title={t("title")}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          creating.mutate({ spec: specOf(draft), name });
        }}
      >
        <Stack>
          <Question {...part} />
          <Participants {...part} games={games} />
          {isStudioGame(game.id) && <VersionFields {...part} />}
          {kind === "tune" && <SearchFields game={game} value={draft} onChange={merge} />}
          {kind === "audit" && <AuditFields game={game} value={draft} onChange={merge} />}
          <Numbers {...part} />
          <Rules {...part} />
          {kind === "tournament" && !isDemo && (
            <CheckField
              label={t("people")}
              checked={draft.people}
              onChange={({ target }) => merge({ people: target.checked })}
            />
          )}
          {isOneSided && <Notice>{t("oneSided")}</Notice>}
          <TextField
            label={t("name")}
            maxLength={LONGEST_NAME}
            value={name}
            onChange={({ target }) => merge({ name: target.value })}
          />
          <Refusal error={creating.error} />
          <Row>
            <Button
              type="submit"
              tone="primary"
              icon="play"
              disabled={creating.isPending || isOneSided}
            >
              {t("run")}
            </Button>
            <CopyButton
              path={`/lab?${writeDraft(draft)}`}
              label={t("copy")}
              linkLabel={lab("link")}
            />
          </Row>
          <Limits />
        </Stack>
      </form>
    </Section>
  );
}

function Question({ draft, onChange }: PartProps) {
  const t = useText(messages);
  const lab = useText(labMessages);
  const { game } = draft;
  const hasRivals = !useRules(game.id, game.maxSeats)?.cooperative && leagueSeats(game).length > 0;
  const obstacles: Partial<Record<Kind, "noRivals" | "noRules" | false>> = {
    league: !hasRivals && "noRivals",
    tune: game.variantKeys.length === 0 && "noRules",
  };
  return (
    <fieldset className={styles.kinds}>
      <legend>{t("question")}</legend>
      {KINDS.filter((kind) => kind !== "audit" || !isDemo).map((kind) => (
        <label key={kind}>
          <input
            type="radio"
            name="kind"
            checked={kind === draft.kind}
            disabled={!!obstacles[kind]}
            onChange={() => onChange(withKind(draft, kind))}
          />
          <b>{lab(`kind.${kind}`)}</b>
          <small>{t(obstacles[kind] || kind)}</small>
        </label>
      ))}
    </fieldset>
  );
}

function Participants({ draft, onChange, games }: PartProps & { games: Game[] }) {
  const t = useText(messages);
  const { game, kind, bots } = draft;
  const [fewest, possible] = botRange(draft);
  const most = Math.max(Math.min(possible, useLimits()?.bots ?? possible), bots.length);
  const counts = Array.from({ length: most - fewest + 1 }, (_, extra) => fewest + extra);
  return (
    <>
      <div className={styles.pair}>
        <SelectField
          label={t("game")}
          hint={game.bots.length === 1 && t("onlyRandom")}
          value={game.id}
          onChange={({ target }) => onChange(withGame(draft, games[target.selectedIndex] ?? game))}
        >
          {games.map(({ id, name }) => (
            <option key={id} value={id}>
              <GameName id={id} unlisted={name} />
            </option>
          ))}
        </SelectField>
        {kind !== "audit" && (
          <SelectField
            label={t(kind === "league" ? "botCount" : "players")}
            value={bots.length}
            disabled={counts.length === 1}
            onChange={({ target }) => onChange(withBotCount(draft, Number(target.value)))}
          >
            {counts.map((count) => (
              <option key={count}>{count}</option>
            ))}
          </SelectField>
        )}
        {kind === "league" && leagueSeats(game).length > 1 && (
          <SelectField
            label={t("players")}
            value={draft.players}
            onChange={({ target }) => onChange({ ...draft, players: Number(target.value) })}
          >
            {leagueSeats(game).map((count) => (
              <option key={count}>{count}</option>
            ))}
          </SelectField>
        )}
      </div>
      {kind !== "audit" &&
        [...bots.entries()].map(([place, bot]) => (
          <BotFields
            key={place}
            game={game}
            number={place + 1}
            value={bot}
            onChange={(changed) => onChange({ ...draft, bots: bots.with(place, changed) })}
          />
        ))}
    </>
  );
}

function Numbers({ draft, onChange }: PartProps) {
  const t = useText(messages);
  const seats = rotationOf(draft);
  return (
    <div className={styles.pair}>
      {draft.kind !== "audit" && (
        <TextField
          required
          type="number"
          label={t(`games.${draft.kind}`)}
          hint={t(draft.kind === "tune" ? "finalistHint" : "gamesHint", {
            seats,
            total: matchesOf(draft),
          })}
          min={seats}
          max={Number.MAX_SAFE_INTEGER}
          step={seats}
          value={draft.games}
          onChange={({ target }) => onChange({ ...draft, games: target.value })}
        />
      )}
      <TextField
        ref={(input) => input?.setCustomValidity(isSeed(draft.seed) ? "" : t("badSeed"))}
        inputMode="numeric"
        label={t("seed")}
        hint={t("seedHint")}
        aria-invalid={!isSeed(draft.seed)}
        value={draft.seed}
        onChange={({ target }) => onChange({ ...draft, seed: target.value.trim() })}
      />
    </div>
  );
}

function Rules({ draft, onChange }: PartProps) {
  const t = useText(messages);
  const lab = useText(labMessages);
  const { game, kind } = draft;
  if (game.variantKeys.length === 0) return <p className={styles.aside}>{t("noRules")}</p>;
  const sides = kind === "compare" ? (["variant", "base"] as const) : (["variant"] as const);
  return sides.map((side) => (
    <RulesFields
      key={side}
      title={lab(kind === "compare" ? side : "rules")}
      game={game}
      seats={seatsOf(draft)}
      value={draft[side]}
      onChange={(text) => onChange({ ...draft, [side]: text })}
    />
  ));
}

function Limits() {
  const t = useText(messages);
  const { account, isMember } = useMe();
  const limits = useLimits();
  if (!limits) return null;
  const { bots, queued } = limits;
  const large = {
    matches: Number(limits.matches),
    effort: Number(limits.effort),
    work: Number(limits.work),
  };
  return (
    <p className={styles.aside}>
      {t("limits", { bots, queued, ...large })} {account && !isMember && t("guest")}
    </p>
  );
}
