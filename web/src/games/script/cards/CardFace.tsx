import type { CSSProperties } from "react";
import type { Face } from "@/gen/games/script";
import { classes } from "@/lib/classes";
import { paintOfFace } from "../colours";
import { type Design, slug } from "../design";
import styles from "./CardFace.module.css";
import { pictureUrl } from "./picture";

/** A word of more letters than this is broken, since it would be too small to read. */
const LONGEST_WORD = 16;
const SHORT_TEXT = 45;

interface Props {
  design: Design;
  /** Null for a card's back. */
  id: string | null;
  /** Whether it grows with its text. Otherwise it keeps a card's shape, and cuts the text off. */
  whole?: boolean;
}

/** A card as it is printed, as wide as `--card`. */
export function CardFace({ design, id, whole = false }: Props) {
  const face = id === null ? undefined : design.faces.get(id);
  if (!face) return <span className={classes(styles.card, styles.back)} />;
  const { name, text, picture, colour } = face;
  const paint = paintOfFace(design.sheet, face);
  const kind = face.values.find(
    ({ value, is_number }) => !is_number && !!colour && slug(value) === slug(colour),
  );
  const values = face.values.filter((value) => value !== kind);
  const isTextOnly = !picture && values.length === 0;
  const longest = Math.max(...name.split(/\s/).map(({ length }) => length));
  const style = {
    "--tint": paint.background,
    "--on-tint": paint.color,
    "--letters": Math.min(longest, LONGEST_WORD) || 1,
  } as CSSProperties;
  return (
    <span className={classes(styles.card, styles.face, whole && styles.whole)} style={style}>
      <span className={styles.name}>{name}</span>
      {picture && (
        <img
          className={styles.picture}
          src={pictureUrl(design.sheet, picture)}
          alt=""
          loading="lazy"
          draggable={false}
          onError={({ currentTarget }) => currentTarget.toggleAttribute("hidden", true)}
        />
      )}
      {values.length > 0 && <Values face={{ ...face, values }} />}
      {isTextOnly && (
        <span className={classes(styles.initial, !!text && styles.standIn)} aria-hidden="true">
          {[...name][0]}
        </span>
      )}
      {text && (
        <span
          className={classes(
            styles.text,
            text.length > SHORT_TEXT && styles.long,
            isTextOnly && styles.alone,
          )}
        >
          {text}
        </span>
      )}
      {kind && <span className={styles.kind}>{kind.value}</span>}
    </span>
  );
}

function Values({ face: { values, text, picture } }: { face: Face }) {
  const numbers = values.filter(({ is_number }) => is_number);
  const others = values.filter(({ is_number }) => !is_number);
  const hasRoom = !text && !picture && numbers.length === 1;
  return (
    <span className={classes(styles.values, hasRoom && styles.roomy)}>
      <span className={styles.numbers}>
        {numbers.map(({ label, value }) => (
          <span key={label} className={styles.number}>
            <b>{value}</b> <small>{label}</small>
          </span>
        ))}
      </span>
      {others.map(({ label, value }) => (
        <span key={label} className={styles.word}>
          {value ? <small>{label}</small> : <b>{label}</b>} <b>{value}</b>
        </span>
      ))}
    </span>
  );
}
