import type { ComponentProps } from "react";
import type { Match } from "@/gen/parlour/rooms/v1/matches_pb";
import type { Room } from "@/gen/parlour/rooms/v1/room_pb";
import { Row } from "@/ui/Surface";
import { PeopleButton } from "../PeopleButton";
import { useVersions } from "../useVersions";
import styles from "./variants.module.css";

type Rules = ComponentProps<typeof PeopleButton>;

/** Leads from a match to the report on people. */
export default function FinishedMatch({ match }: { match: Match | Room }) {
  const { game, seats, variant, ending, studioVersion } = match;
  if (!ending || seats.length < 2) return null;
  const rules = { game, variant, seats: seats.length };
  return studioVersion > 0 ? <ForOwner {...rules} number={studioVersion} /> : <Offer {...rules} />;
}

/** Only its owner can list a studio game's versions. */
function ForOwner({ number, ...rules }: Rules & { number: number }) {
  const version = useVersions(rules.game).data?.find((one) => one.number === number);
  return version && <Offer {...rules} version={version} />;
}

function Offer(rules: Rules) {
  return (
    <Row className={styles.last}>
      <PeopleButton {...rules} />
    </Row>
  );
}
