import { classes } from "@/lib/classes";
import { Token } from "./art/Jewel";
import styles from "./Bank.module.css";
import { pickedGems } from "./clicks";
import { spots } from "./flights";
import { countOf, GEMS } from "./gems";
import { Piece } from "./Piece";
import { useBoard } from "./useBoard";

export function Bank() {
  const { view, selection, allows, t } = useBoard();
  const picked = pickedGems(selection);
  return (
    <ul className={styles.bank} aria-label={t("bank")}>
      {GEMS.map((gem) => {
        const click = { on: "bank", gem } as const;
        const count = (view.bank[gem] ?? 0) - countOf(gem, picked);
        const faded = count === 0 || (picked.length > 0 && !allows(click));
        return (
          <li key={gem} data-spot={spots.bank(gem)}>
            <Piece
              click={click}
              label={t(`gems.${gem}`, { count })}
              className={classes(styles.pile, faded && styles.faded)}
              aria-pressed={picked.includes(gem)}
              data-repeatable
            >
              <Token gem={gem} />
              <span className={styles.count}>{count}</span>
            </Piece>
          </li>
        );
      })}
    </ul>
  );
}
