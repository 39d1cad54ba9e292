import type { ComponentProps } from "react";
import { classes } from "@/lib/classes";
import { CardFace } from "./art/Cards";
import type { Click } from "./clicks";
import styles from "./Piece.module.css";
import { cardOf } from "./sheet";
import { useBoard } from "./useBoard";
import { cardLabel } from "./words";

type PieceProps = ComponentProps<"button"> & { click: Click; label: string };

/** Anything on the table that can be clicked. It keeps the focus while it can't. */
export function Piece({ click, label, className, ...rest }: PieceProps) {
  const { allows, suggests, onClick } = useBoard();
  return (
    <button
      type="button"
      className={classes(styles.piece, className)}
      aria-label={label}
      title={label}
      aria-disabled={!allows(click)}
      data-suggested={suggests(click) || undefined}
      onClick={() => onClick(click)}
      {...rest}
    />
  );
}

/** A card whose face the viewer can see. */
export function OpenCard({ card, className }: { card: number; className?: string | false }) {
  const { view, sheet, selection, canBuy, t } = useBoard();
  const face = cardOf(sheet, card);
  const affordable = view.phase !== "over" && view.affordable.some((offer) => offer.card === card);
  return (
    <Piece
      click={{ on: "card", card }}
      label={`${cardLabel(face, t)}${affordable ? ` ${t("card.affordable")}` : ""}`}
      className={classes(
        styles.card,
        affordable && styles.affordable,
        canBuy(card) && styles.ready,
        className,
      )}
      aria-pressed={selection.kind === "card" && selection.card === card}
      data-card={card}
    >
      <CardFace card={face} />
    </Piece>
  );
}
