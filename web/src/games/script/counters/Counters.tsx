import { classes } from "@/lib/classes";
import { paintOf } from "../colours";
import { type CounterGroup, lookUp, memberId } from "../design";
import { signed } from "../log";
import { spot } from "../moves/spots";
import { useScene } from "../useScene";
import { useTouch } from "../useTouch";
import { seatIn } from "../words";
import styles from "./Counters.module.css";
import { Value } from "./Value";

/** One owner's counters of a group, under its name. */
export function Counters({ group, owner }: { group: CounterGroup; owner: number | undefined }) {
  const { view, hidden } = useScene();
  const members = (group.per.type === "key" ? group.keys : [undefined])
    .map((key) => ({ key, id: memberId({ group, owner, key: key?.id }) }))
    // A view leaves out the counters for kinds of cards while they are 0.
    .filter(({ id }) => Object.hasOwn(view.counters, id) || hidden.has(id));
  return (
    <div className={styles.group}>
      <span className={styles.label} aria-hidden="true">
        {group.label}
      </span>
      <div className={styles.members}>
        {members.map(({ key, id }) => {
          const isNumbered = group.show === "die" && Number.isInteger(Number(key?.name));
          return (
            <Counter key={id} id={id} group={group} label={isNumbered ? undefined : key?.name} />
          );
        })}
        {members.length === 0 && "–"}
      </div>
    </div>
  );
}

interface Props {
  id: string;
  group: CounterGroup;
  label: string | undefined;
  /** Whether the label stands before the value, and not under it. */
  inline?: boolean;
}

export function Counter({ id, group, label, inline = false }: Props) {
  const { design, view, hidden, changes, beat, hasRolled, words, t } = useScene();
  const { isLive, marks, suggestion, touch } = useTouch([spot.counter(id)]);
  const reading = lookUp(view.counters, id) ?? null;
  const isHidden = hidden.has(id);
  const seat = seatIn(group, reading);
  const isDie = group.show === "die" && !isHidden;
  const word = typeof reading === "string" && seat === undefined ? reading : label;
  const paint = isDie || inline ? undefined : paintOf(design.sheet, word ?? group.id);
  const [before, after] = changes.get(id) ?? [];
  const step = typeof before === "number" && typeof after === "number" ? after - before : 0;
  // A die that comes up the same again has been rolled all the same.
  const isNew = beat !== undefined && (changes.has(id) || (isDie && hasRolled && !!reading));
  const name = `${words.counter(id)}: ${isHidden ? t("secret") : words.reading(group, reading)}`;

  const look = classes(styles.counter, inline && styles.inline);
  const content = (
    <>
      <span
        key={isNew ? beat : undefined}
        className={classes(
          isDie ? styles.cube : styles.token,
          group.show === "turned" && !!reading && styles.turned,
          isNew && styles.fresh,
        )}
        style={paint}
      >
        {isHidden ? "?" : <Value group={group} reading={reading} />}
        {seat !== undefined && <small>{words.seat(seat)}</small>}
        {isNew && step !== 0 && !isDie && <span className={styles.step}>{signed(step)}</span>}
      </span>
      {label && <span className={styles.key}>{label}</span>}
    </>
  );
  return isLive ? (
    <button type="button" className={look} aria-label={name} onClick={touch} {...marks}>
      {content}
    </button>
  ) : (
    <span className={look} role="img" aria-label={name} {...suggestion}>
      {content}
    </span>
  );
}
