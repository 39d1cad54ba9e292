import { useEffect, useRef, useState } from "react";
import { useText } from "@/i18n/useText";
import { Button } from "@/ui/Button";
import { TextField } from "@/ui/Field";
import { SeatMark } from "@/ui/SeatMark";
import { Panel, Row, Stack } from "@/ui/Surface";
import type { BoardProps } from "../contract";
import { splitBySeat } from "./json";
import { messages } from "./messages";
import styles from "./plain.module.css";
import { Value } from "./Value";

/** With more moves than this, there is a field to find one. */
const EASILY_SCANNED = 30;

type Props = BoardProps<unknown, unknown, unknown>;

export function Board(props: Props) {
  const { view, names, toAct, viewSeat, interactive, legalMoves, onMove } = props;
  const { shared, bySeat } = splitBySeat(view, names.length);
  return (
    <Stack className={styles.board}>
      <div className={styles.middle}>
        <Value value={shared} />
      </div>
      {interactive && toAct.length > 0 && (viewSeat !== undefined || legalMoves.length > 0) && (
        <Moves legalMoves={legalMoves} onMove={onMove} suggested={props.suggested} />
      )}
      <div className={styles.seats}>
        {[...bySeat.entries()].map(([seat, value]) => (
          <section key={seat} aria-label={names[seat]} aria-current={toAct.includes(seat)}>
            <h2>
              <SeatMark seat={seat} /> {names[seat]}
            </h2>
            <Value value={value} />
          </section>
        ))}
      </div>
    </Stack>
  );
}

function Moves({
  legalMoves,
  onMove,
  suggested,
}: Pick<Props, "legalMoves" | "onMove" | "suggested">) {
  const t = useText(messages);
  const [typed, setTyped] = useState("");
  const group = useRef<HTMLFieldSetElement>(null);
  const hasMoved = useRef(false);
  const isCrowded = legalMoves.length > EASILY_SCANNED;
  const sought = isCrowded ? typed.trim().toLowerCase() : "";
  const shown = legalMoves.filter((move) => move.toLowerCase().includes(sought));

  // The button that had the focus is gone after each move.
  useEffect(() => {
    if (hasMoved.current && legalMoves.length > 0 && document.activeElement === document.body) {
      group.current?.querySelector("button")?.focus({ preventScroll: true });
    }
  }, [legalMoves]);

  function choose(move: string) {
    hasMoved.current = true;
    setTyped("");
    onMove(move);
  }

  return (
    <fieldset ref={group} className={styles.moves}>
      <legend>{t("moves")}</legend>
      {isCrowded && (
        <Panel>
          <TextField
            label={t("filter")}
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
          />
        </Panel>
      )}
      <Row>
        {shown.map((move) => (
          <Button
            key={move}
            tone="primary"
            data-suggested={move === suggested || undefined}
            onClick={() => choose(move)}
          >
            {move}
          </Button>
        ))}
        {shown.length === 0 && (sought ? t("noSuchMove") : "–")}
      </Row>
    </fieldset>
  );
}
