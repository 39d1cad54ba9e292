import { useEffect } from "react";
import { useText } from "@/i18n/useText";
import { Button } from "@/ui/Button";
import { Row } from "@/ui/Surface";
import styles from "./StatusBar.module.css";
import { isRunning, mustAnswerTakeback } from "./seats";
import { chime } from "./sound";
import { messages } from "./tools.messages";
import { type TableContextValue, useTable } from "./useTable";

/** The open request for a takeback, as its asker, those who must answer and others see it. */
export function TakebackRequest({ keepFocus }: { keepFocus(): void }) {
  const t = useText(messages);
  const { room, access, names, act } = useTable();
  const { takeback } = room;
  const mustAnswer = mustAnswerTakeback(room);
  useEffect(() => {
    if (mustAnswer) chime();
  }, [mustAnswer]);
  if (!takeback || !isRunning(room)) return null;

  const isOwn = !!room.seats[takeback.seat]?.yours;
  const awaited = t.intl.formatList(takeback.awaited.map((seat) => names[seat] ?? ""));
  const press: TableContextValue["act"] = (call) => {
    keepFocus();
    act(call);
  };
  const answer = (accept: boolean) => () =>
    press((rooms) => rooms.answerTakeback({ ...access, takebackId: takeback.id, accept }));

  return (
    <div className={styles.foot}>
      <p className={styles.request} role={mustAnswer ? "alert" : "status"}>
        <strong>{isOwn ? t("youAsk") : t("asks", { name: names[takeback.seat] ?? "" })}</strong>{" "}
        {takeback.revealsSecret && <em>{t("revealsSecret")}</em>}{" "}
        {mustAnswer ? t("moveDeclines") : t("awaited", { names: awaited })}
      </p>
      {mustAnswer && (
        <Row>
          <Button small tone="primary" onClick={answer(true)}>
            {t("agree")}
          </Button>
          <Button small onClick={answer(false)}>
            {t("decline")}
          </Button>
        </Row>
      )}
      {isOwn && (
        <Button small onClick={() => press((rooms) => rooms.withdrawTakeback(access))}>
          {t("withdraw")}
        </Button>
      )}
    </div>
  );
}
