import { useMutation, useQueryClient } from "@tanstack/react-query";
import { useState } from "react";
import { useSearchParams } from "react-router";
import { useClient } from "@/api/useBackend";
import type { Experiment } from "@/gen/parlour/experiments/v1/experiments_pb";
import type { Game } from "@/gen/parlour/rooms/v1/games_pb";
import { StudioService } from "@/gen/parlour/studio/v1/studio_pb";
import { useText } from "@/i18n/useText";
import { Button, ButtonLink } from "@/ui/Button";
import { Notice } from "@/ui/Notice";
import { Row, Stack } from "@/ui/Surface";
import { Tuned } from "../lab/audit/Tuned";
import { Followed } from "../lab/Followed";
import { usualSearch } from "../lab/form/aims";
import { formPath, specOf, usualDraft } from "../lab/form/draft";
import { SearchFields } from "../lab/form/SearchFields";
import { useOrder } from "../lab/form/useCreateExperiment";
import { experimentPath } from "../lab/paths";
import { Refusal } from "../lab/Refusal";
import { Section } from "../lab/Section";
import { isUnderWay } from "../lab/status";
import { useReport } from "../lab/useReport";
import { useVersions } from "../lab/useVersions";
import type { StudioTabProps } from "../studio/contract";
import { messages } from "./messages";

interface Props {
  studio: StudioTabProps;
  game: Game;
  /** The tuning to show. */
  last: Experiment | undefined;
}

/** Searches for better numbers, and writes them into the game. */
export function Tuning({ studio, game, last }: Props) {
  const t = useText(messages);
  const order = useOrder();
  const [, setQuery] = useSearchParams();
  const [search, setSearch] = useState(() => usualSearch(game));
  const spec = specOf({ ...usualDraft(game, "tune"), ...search });
  const tuning = useMutation({
    async mutationFn() {
      const version = await studio.ensureVersion(t("tuningNote"));
      return order({ spec: { ...spec, version }, fit: true });
    },
  });
  const isBusy = tuning.isPending || (!!last && isUnderWay(last));
  const show = (id: string) => setQuery({ tab: "audit", tuning: id }, { replace: true });
  return (
    <>
      <Section title={t("tuning")} note={t("tuningLead")}>
        <form
          onSubmit={(event) => {
            event.preventDefault();
            if (!isBusy) tuning.mutate(undefined, { onSuccess: show });
          }}
        >
          <Stack>
            <SearchFields game={game} value={search} onChange={setSearch} />
            {studio.hasChanges && <small>{t("newTables")}</small>}
            <Refusal error={tuning.error} />
            <Row>
              <Button type="submit" icon="sliders" aria-disabled={isBusy}>
                {t(studio.hasChanges ? "saveAndTune" : "tune")}
              </Button>
              <ButtonLink tone="quiet" to={formPath(spec)}>
                {t("otherBots")}
              </ButtonLink>
            </Row>
          </Stack>
        </form>
      </Section>
      {last && (
        <Followed key={last.id} id={last.id}>
          {(experiment) => <Outcome studio={studio} experiment={experiment} />}
        </Followed>
      )}
    </>
  );
}

function Outcome({ studio, experiment }: { studio: StudioTabProps; experiment: Experiment }) {
  const t = useText(messages);
  const { report } = useReport(experiment);
  const version = experiment.spec?.version ?? 0;
  if (report.kind !== "tune") return null;
  return (
    <Section title={t("tuned", { version })}>
      <Tuned
        tuning={report}
        action={<Apply studio={studio} version={version} variant={report.winner} />}
      />
      <Row>
        <ButtonLink to={experimentPath(experiment.id)}>{t("comparison")}</ButtonLink>
      </Row>
    </Section>
  );
}

function Apply(props: { studio: StudioTabProps; version: number; variant: string }) {
  const { studio, version, variant } = props;
  const t = useText(messages);
  const client = useClient(StudioService);
  const queries = useQueryClient();
  const game = studio.gameId;
  const newest = useVersions(game).data?.[0]?.number ?? version;
  const applying = useMutation({
    async mutationFn() {
      // Sheets are rewritten, so a version must keep them as they are.
      if (studio.hasChanges) await studio.ensureVersion(t("beforeApplyNote"));
      return studio.changeDraft((revision) => client.applyVariant({ game, revision, variant }));
    },
    onSuccess: () => queries.invalidateQueries({ queryKey: ["studio", game] }),
  });
  const applied = applying.data?.version;
  if (applied) return <Notice tone="good">{t("applied", { version: applied.number })}</Notice>;
  return (
    <>
      <Row>
        <Button
          tone="primary"
          icon="check"
          disabled={applying.isPending}
          onClick={() => applying.mutate()}
        >
          {t("apply")}
        </Button>
        {(studio.hasChanges || newest > version) && <small>{t("changedSince")}</small>}
      </Row>
      <Refusal error={applying.error} />
    </>
  );
}
