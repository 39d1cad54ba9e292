import { useText } from "@/i18n/useText";
import { messages as variantMessages } from "../variants/messages";
import { Differences } from "./Differences";
import { messages } from "./messages";
import { Roles } from "./Roles";
import { Spreads } from "./Spreads";
import { Standings } from "./Standings";
import type { Comparison } from "./shapes";
import type { Source } from "./sources";
import { TeamRate } from "./TeamRate";

export function Compared({ comparison, variant }: { comparison: Comparison; variant: string }) {
  const t = useText(messages);
  const standard = useText(variantMessages)("standard");
  const { differences, base, finished, variant_summary, base_summary } = comparison;
  const about = { variant: variant || standard, base: base || standard, deals: finished };
  return (
    <>
      <Differences rows={differences} sides="rules" about={about} />
      <Matches
        sources={[
          { side: t("variant"), summary: variant_summary },
          { side: t("base"), summary: base_summary },
        ]}
      />
    </>
  );
}

/** A source whose matches were all cut off has no figures. */
export function Matches({ sources }: { sources: Source[] }) {
  const played = sources.filter(({ summary }) => summary.finished > 0);
  if (!played[0]) return null;
  const rivals = played.filter(({ summary }) => !summary.team);
  return (
    <>
      <TeamRate sources={played} />
      {rivals[0] && <Standings sources={rivals} fairShare={rivals[0].summary.fair_share} />}
      <Roles sources={played} />
      <Spreads sources={played} />
    </>
  );
}
