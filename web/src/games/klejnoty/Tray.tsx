import { type ReactNode, useEffect, useRef } from "react";
import { classes } from "@/lib/classes";
import { Button, IconButton } from "@/ui/Button";
import { CardBack, CardFace } from "./art/Cards";
import { GemIcon, Token } from "./art/Jewel";
import { type Action, isEmpty } from "./clicks";
import { counted, GEMS, type Gem, type Gems, oneByOne } from "./gems";
import { Piece } from "./Piece";
import { cardOf } from "./sheet";
import styles from "./Tray.module.css";
import { useBoard } from "./useBoard";
import { gemWords } from "./words";

interface TrayProps {
  canMove: boolean;
  viewSeat: number | undefined;
}

/** Says what to do next, and shows the selection with the moves that it allows. */
export function Tray({ canMove, viewSeat }: TrayProps) {
  const { view, selection, onClick, t } = useBoard();
  const selected = !isEmpty(selection);
  const own = view.players[viewSeat ?? -1];
  return (
    <section
      className={classes(
        styles.tray,
        (canMove || selected) && styles.active,
        selected && styles.held,
      )}
      aria-label={t("tray")}
    >
      {selected && <Selected canMove={canMove} />}
      {selected && (
        <IconButton
          small
          icon="close"
          label={t("cancel")}
          onClick={() => onClick({ on: "cancel" })}
        />
      )}
      {!selected && (canMove ? <Prompt tokens={own?.tokens ?? {}} /> : <Goal />)}
    </section>
  );
}

function Goal() {
  const { view, sheet, t } = useBoard();
  const key = view.phase === "over" ? "over" : view.last_round ? "log.lastRound" : "goal";
  return <p className={styles.words}>{t(key, { win: sheet.win })}</p>;
}

function Prompt({ tokens }: { tokens: Gems }) {
  const { view, sheet, allows, t } = useBoard();
  const stuck = allows({ on: "action", action: "pass" });
  const count = oneByOne(tokens).length - sheet.token_limit;
  const returnable = GEMS.filter((gem) => allows({ on: "own", gem }));
  return (
    <>
      <p className={styles.words} role="status">
        {view.last_round && <strong>{t("log.lastRound")} </strong>}
        {view.phase === "return" && t("prompt.return", { count, limit: sheet.token_limit })}
        {view.phase === "patron" && t("prompt.patron")}
        {view.phase === "act" && t(stuck ? "prompt.pass" : "prompt.act")}
      </p>
      {returnable.length > 0 && <Tokens on="own" gems={returnable} />}
      {stuck && <ActionButton action="pass" />}
    </>
  );
}

function Selected({ canMove }: { canMove: boolean }) {
  const { view, sheet, selection, allows, t } = useBoard();
  switch (selection.kind) {
    case "tokens":
      return (
        <>
          <Tokens on="picked" gems={selection.gems} />
          <p className={styles.words}>
            {!allows({ on: "action", action: "take" }) && t("prompt.more")}
          </p>
          <ActionButton action="take" />
        </>
      );
    case "deck":
      return (
        <>
          <Preview picture={<CardBack level={selection.level} />}>{t("prompt.blind")}</Preview>
          <ActionButton action="reserve" />
        </>
      );
    case "card": {
      const card = cardOf(sheet, selection.card);
      const offer = view.affordable.find((offer) => offer.card === selection.card);
      return (
        <>
          <Preview picture={<CardFace card={card} />}>
            {t(offer ? "price.pay" : "price.cost")} <Price gems={offer?.payment ?? card.cost} />
          </Preview>
          {canMove && <ActionButton action="buy" />}
          {allows({ on: "action", action: "reserve" }) && (
            <ActionButton action="reserve" second={!!offer} />
          )}
        </>
      );
    }
  }
}

function Preview({ picture, children }: { picture: ReactNode; children: ReactNode }) {
  return (
    <>
      <span className={styles.preview}>{picture}</span>
      <p className={styles.words}>{children}</p>
    </>
  );
}

function Price({ gems }: { gems: Gems }) {
  const { t } = useBoard();
  if (counted(gems).length === 0) return t("nothing");
  return (
    <span className={styles.price} role="img" aria-label={gemWords(gems, t)}>
      {counted(gems).map(({ gem, count }) => (
        <GemIcon key={gem} gem={gem} count={count} />
      ))}
    </span>
  );
}

function Tokens({ on, gems }: { on: "picked" | "own"; gems: readonly Gem[] }) {
  const { t } = useBoard();
  return (
    <span className={styles.tokens}>
      {gems.map((gem, index) => (
        <Piece
          // biome-ignore lint/suspicious/noArrayIndexKey: it only tells the two of a pair apart
          key={gem + (index - gems.indexOf(gem))}
          click={{ on, gem }}
          label={t(`token.${on}`, { token: t(`gems.${gem}`, { count: 1 }) })}
        >
          <Token gem={gem} />
        </Piece>
      ))}
    </span>
  );
}

/** The first choice takes the focus as soon as it is legal, so that Enter makes the move. */
function ActionButton({ action, second = false }: { action: Action; second?: boolean }) {
  const { selection, allows, suggests, onClick, t } = useBoard();
  const click = { on: "action", action } as const;
  const legal = allows(click);
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (legal && !second && !isEmpty(selection)) button.current?.focus({ preventScroll: true });
  }, [legal, second, selection]);
  return (
    <Button
      ref={button}
      tone={legal && !second ? "primary" : "plain"}
      className={styles.action}
      aria-disabled={!legal}
      data-suggested={(legal && suggests(click)) || undefined}
      onClick={() => onClick(click)}
    >
      {t(`action.${action}`)}
    </Button>
  );
}
