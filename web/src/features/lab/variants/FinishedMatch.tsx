import type { Match } from "@/gen/parlour/rooms/v1/matches_pb";
import type { Room } from "@/gen/parlour/rooms/v1/room_pb";
import { Row } from "@/ui/Surface";
import { PeopleButton } from "../PeopleButton";
import styles from "./variants.module.css";

/** Leads from a match to the report on people. A studio game's designer has that in the studio. */
export default function FinishedMatch({ match }: { match: Match | Room }) {
  const { game, seats, variant, ending, studioVersion } = match;
  if (!ending || studioVersion > 0 || seats.length < 2) return null;
  return (
    <Row className={styles.last}>
      <PeopleButton game={game} seats={seats.length} variant={variant} />
    </Row>
  );
}
