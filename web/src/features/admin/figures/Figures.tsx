import type { UseQueryResult } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useSearchParams } from "react-router";
import { useText } from "@/i18n/useText";
import { Notice } from "@/ui/Notice";
import { Answer } from "../Answer";
import styles from "../admin.module.css";
import { Card } from "../Parts";
import { gameDataset } from "./datasets";
import { Ignores } from "./Ignores";
import { messages } from "./messages";
import { PeriodPicker } from "./PeriodPicker";
import { faultOf, MOST_DAYS, type Period, readPeriod } from "./period";
import { CountFigure, DurationFigure, type Figure, GameFigure } from "./Series";
import { useFigures } from "./useFigures";

export function Figures() {
  const t = useText(messages);
  const [params, setParams] = useSearchParams();
  const period = readPeriod(params, Date.now());
  const fault = faultOf(period);
  return (
    <>
      <PeriodPicker period={period} onChange={setParams} />
      <p className={styles.soft}>{t("utc")}</p>
      {fault ? (
        <Notice tone="bad">{t(fault, { most: MOST_DAYS })}</Notice>
      ) : (
        <Cards period={period} />
      )}
    </>
  );
}

type Charted =
  | "lobbyMatched"
  | "lobbyGaveUp"
  | "betweenTurns"
  | "betweenMatches"
  | "signUps"
  | "activePlayers"
  | "matches"
  | "games";

function Cards({ period }: { period: Period }) {
  const t = useText(messages);
  const { waits, play, signUps, ...ignores } = useFigures(period);

  function card<Data>(
    id: Charted,
    query: UseQueryResult<Data>,
    draw: (data: Data, figure: Figure) => ReactNode,
  ) {
    return (
      <Card title={t(id)} about={t(`${id}About`)}>
        <Answer to={query}>{(data) => draw(data, { id, period })}</Answer>
      </Card>
    );
  }

  return (
    <>
      <div className={styles.cards}>
        {card("lobbyMatched", waits, ({ matched }, figure) => (
          <DurationFigure {...figure} series={matched} />
        ))}
        {card("lobbyGaveUp", waits, ({ gaveUp }, figure) => (
          <DurationFigure {...figure} series={gaveUp} />
        ))}
        {card("betweenTurns", play, ({ betweenTurns }, figure) => (
          <DurationFigure {...figure} series={betweenTurns} />
        ))}
        {card("betweenMatches", play, ({ betweenMatches }, figure) => (
          <DurationFigure {...figure} series={betweenMatches} />
        ))}
        {card("signUps", signUps, (data, figure) => (
          <CountFigure
            {...figure}
            counts={pick(data, "registrations", "verifications", "guests")}
          />
        ))}
        {card("activePlayers", play, (data, figure) => (
          <CountFigure {...figure} counts={pick(data, "activePlayers")} />
        ))}
        {card("matches", play, (data, figure) => (
          <CountFigure {...figure} counts={pick(data, "finished", "abandoned")} />
        ))}
        {card("games", play, ({ games }, figure) => (
          <GameFigure {...figure} dataset={gameDataset(games)} />
        ))}
      </div>
      <Ignores side="received" period={period} {...ignores} />
      <Ignores side="made" period={period} {...ignores} />
    </>
  );
}

/** Some of an answer's series, each with its field's name, which is also its heading's key. */
function pick<Data, Key extends keyof Data>(data: Data, ...keys: Key[]): [Key, Data[Key]][] {
  return keys.map((key) => [key, data[key]]);
}
