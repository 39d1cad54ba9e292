import { classes } from "@/lib/classes";
import { SeatMark } from "@/ui/SeatMark";
import styles from "./Board.module.css";
import { CellBoard } from "./boards/CellBoard";
import { Zone } from "./cards/Zone";
import { Counters } from "./counters/Counters";
import { memberId, seatsOf, upTo } from "./design";
import { isSmall, type Part } from "./layout";
import { useScene } from "./useScene";

/** A row in the middle of the table. Small things that follow a board stay together. */
export function SharedRow({ parts }: { parts: Part[] }) {
  const drawn = parts.map((part) => <SharedPart key={`${part.is} ${part.group.id}`} part={part} />);
  const [first, ...rest] = parts;
  if (first?.is !== "board" || rest.length === 0 || !rest.every(isSmall)) {
    return <div className={styles.row}>{drawn}</div>;
  }
  return (
    <div className={styles.row}>
      {drawn[0]}
      <div className={classes(styles.row, styles.beside)}>{drawn.slice(1)}</div>
    </div>
  );
}

/** If seats or teams have their own, all are side by side. */
function SharedPart({ part }: { part: Part }) {
  const { design, words } = useScene();
  const { group } = part;
  if (group.owners === null) return <OwnedPart part={part} owner={undefined} />;
  return upTo(group.owners).map((owner) => (
    <div key={owner} className={styles.owned}>
      <OwnedPart part={part} owner={owner} />
      <span className={styles.owner} title={words.owner(group, owner)} aria-hidden="true">
        {seatsOf(design, group, owner).map((seat) => (
          <SeatMark key={seat} seat={seat} />
        ))}
        <span>{words.owner(group, owner)}</span>
      </span>
    </div>
  ));
}

/** What one owner has of a part, or all of one that has no owners. */
export function OwnedPart({ part, owner }: { part: Part; owner: number | undefined }) {
  if (part.is === "board") return <CellBoard board={part.board} label={part.group.label} />;
  if (part.is === "counters") return <Counters group={part.group} owner={owner} />;
  const { group } = part;
  const keys = group.per.type === "key" ? group.keys : [undefined];
  return keys.map((key) => {
    const id = memberId({ group, owner, key: key?.id });
    const label = key ? `${group.label} ${key.name}` : group.label;
    return <Zone key={id} id={id} group={group} label={label} />;
  });
}
