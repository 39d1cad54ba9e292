import { Button } from "@/ui/Button";
import { SeatMark } from "@/ui/SeatMark";
import { CardFace } from "../cards/CardFace";
import { paintOf } from "../colours";
import { useScene } from "../useScene";
import { tokenInWords } from "./labels";
import { readSeat } from "./notation";
import type { Offer } from "./offers";
import { Stepper } from "./Stepper";
import styles from "./Tray.module.css";

const MOST_NUMBER_BUTTONS = 12;

/** The options of one step that aren't things on the table. */
export function Buttons({ offers }: { offers: Offer[] }) {
  const isLongRange =
    offers[0]?.step.picks.type === "number" && offers.length > MOST_NUMBER_BUTTONS;
  if (isLongRange) return <Stepper offers={offers} />;
  return offers.map((offer) => <OfferButton key={offer.token} offer={offer} />);
}

function OfferButton({ offer }: { offer: Offer }) {
  const { design, input, words } = useScene();
  const { step, token, card, spots } = offer;
  const pick = () => input.pick({ ...offer, spot: spots.at(-1) });
  const suggested = input.suggests(offer) || undefined;
  if (card) {
    return (
      <button
        type="button"
        className={styles.card}
        aria-label={words.card(card)}
        data-offered
        data-suggested={suggested}
        onClick={pick}
      >
        <CardFace design={design} id={card.id} />
      </button>
    );
  }
  const paint = step.picks.type === "choice" ? paintOf(design.sheet, token) : undefined;
  return (
    <Button
      className={styles.option}
      data-offered
      data-suggested={suggested}
      data-repeatable={step.many || undefined}
      onClick={pick}
    >
      {step.picks.type === "seat" && <SeatMark seat={readSeat(token)} />}
      {paint && <span className={styles.swatch} style={paint} />}
      {tokenInWords(step.picks, token, input.seat, words)}
    </Button>
  );
}
