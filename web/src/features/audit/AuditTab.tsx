import { useSearchParams } from "react-router";
import { useDescription } from "@/games/useDescription";
import { Loading } from "@/ui/Loading";
import { Stack } from "@/ui/Surface";
import { Refusal } from "../lab/Refusal";
import { useMyExperiments } from "../lab/useMyExperiments";
import type { StudioTabProps } from "../studio/contract";
import { Audit } from "./Audit";
import { Trend } from "./Trend";
import { Tuning } from "./Tuning";

export default function AuditTab(studio: StudioTabProps) {
  const { data: experiments, error, refetch } = useMyExperiments({ game: studio.gameId });
  const { game } = useDescription(studio.gameId);
  const asked = useSearchParams()[0].get("tuning");
  if (!experiments) return error ? <Refusal error={error} onRetry={refetch} /> : <Loading />;
  const ofKind = (kind: string) => experiments.filter(({ spec }) => spec?.kind === kind);
  const [audits, tunings] = [ofKind("audit"), ofKind("tune")];
  const tuning = tunings.find(({ id }) => id === asked) ?? tunings[0];
  return (
    <Stack>
      <Audit studio={studio} game={game} audits={audits} />
      {game && game.variantKeys.length > 0 && <Tuning studio={studio} game={game} last={tuning} />}
      <Trend gameId={studio.gameId} audits={audits} />
    </Stack>
  );
}
