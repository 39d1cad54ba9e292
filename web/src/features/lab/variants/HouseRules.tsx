import type { Room } from "@/gen/parlour/rooms/v1/room_pb";
import { useText } from "@/i18n/useText";
import { Section } from "../Section";
import { messages } from "./messages";
import { RuleChanges } from "./RuleChanges";

/** Tells everyone at a table how its rules differ from the standard ones. */
export default function HouseRules({ room: { game, seats, variant } }: { room: Room }) {
  const t = useText(messages);
  if (!variant) return null;
  return (
    <Section title={t("houseRules")}>
      <RuleChanges game={game} seats={seats.length} variant={variant} />
    </Section>
  );
}
