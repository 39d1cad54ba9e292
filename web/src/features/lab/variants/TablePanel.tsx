import type { Room } from "@/gen/parlour/rooms/v1/room_pb";
import { useText } from "@/i18n/useText";
import { Section } from "../Section";
import FinishedMatch from "./FinishedMatch";
import { messages } from "./messages";
import { RuleChanges } from "./RuleChanges";

/** Tells everyone at a table how its rules differ from the standard ones, and leads to the lab. */
export default function TablePanel({ room }: { room: Room }) {
  const t = useText(messages);
  const { game, seats, variant, formerRulesVersion: rulesVersion } = room;
  return (
    <>
      {variant && (
        <Section title={t("houseRules")}>
          <RuleChanges {...{ game, variant, rulesVersion }} seats={seats.length} />
        </Section>
      )}
      <FinishedMatch match={room} />
    </>
  );
}
