import { useMemo } from "react";
import { useMoveWords } from "@/games/useMoveWords";
import type { Mistake, ReviewedMove } from "@/gen/parlour/experiments/v1/reviews_pb";
import { Mover } from "@/gen/parlour/rooms/v1/matches_pb";
import { useText } from "@/i18n/useText";
import { readJson } from "@/lib/shape";
import { Button } from "@/ui/Button";
import { SeatMark } from "@/ui/SeatMark";
import type { ReplayProps } from "../contract";
import { messages } from "./messages";
import styles from "./review.module.css";

/** Each seat's costliest moves, people before bots. */
export function Mistakes({ mistakes, ...replay }: ReplayProps & { mistakes: readonly Mistake[] }) {
  const t = useText(messages);
  const isBot = (seat: number) => Number(replay.match.seats[seat]?.occupant.case === "bot");
  const seats = [...replay.names.keys()].sort((a, b) => isBot(a) - isBot(b));
  return seats.map((seat) => {
    const own = mistakes.filter((mistake) => mistake.seat === seat);
    return (
      <div key={seat} className={styles.mistakes}>
        <h3>
          <SeatMark seat={seat} /> <bdi>{replay.names[seat]}</bdi>
        </h3>
        {own.length === 0 ? (
          <p className={styles.note}>{t("noMistake")}</p>
        ) : (
          <ul>
            {own.map((mistake) => (
              <MistakeItem key={mistake.position} mistake={mistake} {...replay} />
            ))}
          </ul>
        )}
      </div>
    );
  });
}

function MistakeItem(props: ReplayProps & { mistake: Mistake }) {
  const t = useText(messages);
  const { match, game, names, mistake, suggestion, suggest } = props;
  const { position, seat, viewJson, played, better } = mistake;
  const inWords = useMoveWords(game, names);
  const view = useMemo(() => readJson(game.module.shapes.view, viewJson), [game, viewJson]);
  if (!played || !better) return null;

  const before = position - 1;
  const button = (key: "played" | "better", { move, chance }: ReviewedMove) => {
    const words = inWords({ move, seat, view });
    const caption = t(`${key}.caption`, { position, name: names[seat] ?? "", move: words });
    return (
      <Button
        className={styles.move}
        tone={key === "better" ? "primary" : "plain"}
        icon="eye"
        aria-pressed={suggestion?.position === before && suggestion.move === move}
        onClick={() => suggest({ position: before, seat, move, caption })}
      >
        {t(key, { move: words, chance })}
      </Button>
    );
  };
  const byStandIn = match.moves[before]?.mover === Mover.STAND_IN;
  return (
    <li>
      <b>
        {t("move", { position })} {byStandIn && t("byStandIn")}
      </b>
      {button("played", played)}
      {button("better", better)}
    </li>
  );
}
