import type { Room } from "@/gen/parlour/rooms/v1/room_pb";
import { useText } from "@/i18n/useText";
import { Row } from "@/ui/Surface";
import { Section } from "../../lab/Section";
import { ReportGame } from "../shared/ReportGame";
import { messages } from "./messages";

/** Tells everyone at the table that this is a playtest. */
export default function TablePanel({
  room: { game, gameName, studioVersion: version },
}: {
  room: Room;
}) {
  const t = useText(messages);
  return (
    <Section title={t("playtest")} note={t("note", { version })}>
      <Row>
        <ReportGame game={game} title={gameName} />
      </Row>
    </Section>
  );
}
