import { type KeyboardEvent, useState } from "react";
import { classes } from "@/lib/classes";
import { Icon } from "@/ui/Icon";
import { upTo, type ZoneGroup, zoneIn } from "../design";
import { spot } from "../moves/spots";
import { useScene } from "../useScene";
import { useTouch } from "../useTouch";
import { Card } from "./Card";
import { pileOf, spreadOf } from "./stacks";
import styles from "./Zone.module.css";

interface Props {
  id: string;
  group: ZoneGroup;
  label: string;
}

/** One place for cards. A pile can be spread out, to look through it or to pick from it. */
export function Zone({ id, group, label }: Props) {
  const { design, view, input, words, t } = useScene();
  const zone = zoneIn(view, id);
  const whole = useTouch([spot.zone(id)]);
  const [wantsSpread, setWantsSpread] = useState(false);

  const spots = upTo(zone.count).map((place) => spot.card(id, place));
  const buried = spots.slice(0, -1);
  const hasBuriedOffer = input.isOffered(buried);
  const isNeeded =
    input.isSuggested(buried) ||
    (!!input.draft && (hasBuriedOffer || input.countPicked(buried) > 0));
  const maySpread =
    group.show === "pile" &&
    (hasBuriedOffer || zone.cards.slice(0, -1).some((card) => card.id !== null));
  const isPile = group.show === "pile" && !isNeeded && !(wantsSpread && maySpread);
  const stacks = isPile ? pileOf(zone) : spreadOf(design, group, zone);
  const isBlind = stacks.length <= 1 && group.seen_by !== "everyone" && !stacks[0]?.card.id;

  return (
    <fieldset className={styles.zone} aria-label={words.zone(id)} onKeyDown={moveFocus}>
      <div className={styles.label}>
        <span aria-hidden="true">{label}</span>
        {maySpread && !isNeeded && (
          <button
            type="button"
            className={styles.spread}
            aria-label={t("spread", { zone: words.zone(id) })}
            aria-expanded={!isPile}
            data-offered={(isPile && hasBuriedOffer) || undefined}
            onClick={() => setWantsSpread(!wantsSpread)}
          >
            {isPile ? "⋯" : "×"}
          </button>
        )}
      </div>
      <div
        className={classes(styles.cards, isBlind && styles.blind)}
        data-zone={id}
        {...(whole.isLive ? {} : whole.suggestion)}
      >
        {stacks.map(({ key, card, places }, nth) => (
          <Card
            key={key}
            card={card}
            count={places.length}
            spots={(isPile ? places.slice(-1) : places).map((place) => spot.card(id, place))}
            isFirst={nth === 0}
          />
        ))}
        {stacks.length === 0 && (
          <span className={styles.empty} role="img" aria-label={t("empty")} />
        )}
        {whole.isLive && (
          <button
            type="button"
            className={classes(styles.whole, input.isOffered(spots) && styles.beside)}
            aria-label={words.zone(id)}
            onClick={whole.touch}
            {...whole.marks}
          >
            {input.isOffered(spots) && <Icon name="check" />}
          </button>
        )}
      </div>
    </fieldset>
  );
}

function moveFocus(event: KeyboardEvent<HTMLElement>) {
  const cards = [...event.currentTarget.querySelectorAll<HTMLElement>("button[data-face]")];
  const at = cards.indexOf(event.target as HTMLElement);
  const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: cards.length - 1 }[event.key];
  if (at < 0 || to === undefined) return;
  event.preventDefault();
  cards[to]?.focus();
}
