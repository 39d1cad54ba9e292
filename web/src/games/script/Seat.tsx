import { classes } from "@/lib/classes";
import { SeatMark } from "@/ui/SeatMark";
import { Counter } from "./counters/Counters";
import { lookUp, memberId, ownerFor } from "./design";
import { isSeatScore, type Part } from "./layout";
import { spot } from "./moves/spots";
import { OwnedPart } from "./Parts";
import styles from "./Seat.module.css";
import { useScene } from "./useScene";
import { useTouch } from "./useTouch";

/** A player's name, role and score, and all that lies before them. */
export function Seat({ seat, parts }: { seat: number; parts: Part[] }) {
  const { design, view, viewSeat, toAct, words, t } = useScene();
  const { isLive, marks, suggestion, touch } = useTouch([spot.seat(seat)]);
  const isOut = view.out.includes(seat);
  const score = design.sheet.counters.find((group) => isSeatScore(group) && group.show !== "none");
  // A seat's only number takes the score's place, and saves a line.
  const lone = !score && parts.length === 1 ? parts.find(isNumber)?.group : undefined;
  const badge = score ?? lone;
  const name = words.seat(seat);
  return (
    <section
      className={classes(styles.seat, seat === viewSeat ? styles.own : styles.other)}
      aria-label={name}
      aria-current={toAct.includes(seat)}
      data-out={isOut || undefined}
    >
      <div className={styles.head}>
        <h2>
          <SeatMark seat={seat} />
          {isLive ? (
            <button type="button" onClick={touch} {...marks}>
              {name}
            </button>
          ) : (
            <span title={name} {...suggestion}>
              {name}
            </span>
          )}
        </h2>
        {isOut && <span className={styles.tag}>{t("out")}</span>}
        {toAct.includes(seat) && <span className="visually-hidden">{t("toAct")}</span>}
        {badge && (
          <Counter
            id={memberId({ group: badge, owner: ownerFor(badge, seat), key: undefined })}
            group={badge}
            label={badge.label}
            inline
          />
        )}
      </div>
      <Role role={view.roles[seat]} />
      {parts.length > 0 && !lone && (
        <div className={styles.parts}>
          {parts.map((part) => (
            <OwnedPart key={`${part.is} ${part.group.id}`} part={part} owner={seat} />
          ))}
        </div>
      )}
    </section>
  );
}

function isNumber(part: Part): part is Part & { is: "counters" } {
  return part.is === "counters" && part.group.show === "plain" && part.group.per.type === "one";
}

function Role({ role }: { role: string | null | undefined }) {
  const { design, t } = useScene();
  if (role === undefined) return null;
  const text = role && lookUp(design.sheet.roles, role);
  return (
    <p className={styles.role}>
      <strong>{role ?? t("secretRole")}</strong>
      {text && ` – ${text}`}
    </p>
  );
}
