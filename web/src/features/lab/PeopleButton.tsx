import { useDescription } from "@/games/useDescription";
import type { Version } from "@/gen/parlour/studio/v1/studio_pb";
import { useText } from "@/i18n/useText";
import { isDemo } from "@/lib/edition";
import { Button } from "@/ui/Button";
import { peopleSpec } from "./form/draft";
import { useCreateExperiment } from "./form/useCreateExperiment";
import { Refusal } from "./Refusal";
import { messages } from "./variants/messages";

interface Props {
  game: string;
  /** By default the fewest in which there are rivals. */
  seats?: number;
  variant: string;
  /** Of a studio game. */
  version?: Version;
}

/** Orders the report that sets people's matches under these rules beside the bots', and goes to it. */
export function PeopleButton({ game: id, seats, variant, version }: Props) {
  const t = useText(messages);
  const { game } = useDescription(id, version?.rulesVersion);
  const creating = useCreateExperiment();
  if (!game || isDemo) return null;
  return (
    <>
      <Button
        small
        icon="people"
        disabled={creating.isPending}
        onClick={() =>
          creating.mutate({
            spec: { ...peopleSpec(game, variant, seats), version: version?.number ?? 0 },
            fit: true,
          })
        }
      >
        {t("withPeople")}
      </Button>
      <Refusal error={creating.error} />
    </>
  );
}
