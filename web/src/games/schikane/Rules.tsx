import type { Sheet } from "@/gen/games/schikane";
import { useText } from "@/i18n/useText";
import { fullName } from "./cards";
import { messages as gameMessages } from "./messages";
import { CardArt } from "./PlayingCard";
import { messages } from "./rules.messages";

export function Rules({ sheet }: { sheet: Sheet }) {
  const t = useText(messages);
  const say = (key: keyof typeof messages.en) => t.rich(key, sheet);
  return (
    <>
      <h2>{t("goal.title")}</h2>
      <p>{say("goal")}</p>
      <h2>{t("table.title")}</h2>
      <ul>
        <li>{say("table.deck")}</li>
        <li>{say("table.own")}</li>
        <li>{say("table.shared")}</li>
      </ul>
      <h2>{t("turn.title")}</h2>
      <ol>
        <li>{say("turn.draw")}</li>
        <li>{say("turn.play")}</li>
        <li>{say("turn.discard")}</li>
      </ol>
      <Run middle={sheet.jokers > 0 ? "Jo" : "3s"} />
      <p>{say("turn.extras")}</p>
      {sheet.jokers > 0 && (
        <>
          <h2>{t("jokers.title")}</h2>
          <p>{say("jokers")}</p>
        </>
      )}
      <h2>{t("dry.title")}</h2>
      <p>{say("dry")}</p>
      <h2>{t("controls.title")}</h2>
      <p>{say("controls")}</p>
    </>
  );
}

/** The first five cards of a build pile. */
function Run({ middle }: { middle: string }) {
  const t = useText(gameMessages);
  const cards = ["Ac", "2h", middle, "4d", "5s"];
  const label = t.intl.formatList(cards.map((card, place) => fullName(card, t, place + 1)));
  return (
    <figure>
      <svg viewBox="0 0 274 70" width="274" role="img" aria-label={label}>
        {cards.map((card, place) => (
          <g key={card} transform={`translate(${place * 56})`}>
            <CardArt card={card} value={place + 1} />
          </g>
        ))}
      </svg>
    </figure>
  );
}
