import type { CSSProperties } from "react";
import { useText } from "@/i18n/useText";
import styles from "./Board.module.css";
import { fullName } from "./cards";
import { messages } from "./messages";
import { Count, Pile } from "./Pile";
import { buildPile } from "./picking";
import type { Scene } from "./scene";

/** What all players share: the draw pile and the build piles. */
export function Middle({ scene }: { scene: Scene }) {
  const t = useText(messages);
  const { draw, builds } = scene.view;
  return (
    <div className={styles.middle}>
      <Pile
        id="draw"
        spot="draw"
        look="stack"
        label={t("drawPile", { count: draw })}
        cards={Array<undefined>(draw).fill(undefined)}
      >
        <Count count={draw} />
      </Pile>
      <div
        className={styles.builds}
        style={{ "--count": builds.length } as CSSProperties}
        data-spot="build"
      >
        {[...builds.keys()].map((pile) => (
          <BuildPile key={pile} scene={scene} pile={pile} />
        ))}
      </div>
    </div>
  );
}

function BuildPile({ scene, pile }: { scene: Scene; pile: number }) {
  const t = useText(messages);
  const { view, previous, event } = scene;
  const id = buildPile(pile);
  const cards = view.builds[pile] ?? [];
  const [top, count] = [cards.at(-1), cards.length];
  const title = t("buildPile", { number: pile + 1 });
  const fan = top ? () => scene.fanOut({ title, cards, isBuild: true }) : undefined;
  // The view no longer has a finished pile, but its last card is yet to be seen landing.
  const isFinished = event?.kind === "build" && event.finished && event.pile === pile;
  const before = previous?.builds[pile] ?? [];
  return (
    <Pile
      id={id}
      spot={`build-${pile + 1}`}
      look="build"
      label={t("pile", { pile: title, count, top: top ? fullName(top, t, count) : "" })}
      cards={
        isFinished ? Array.from({ length: event.value }, (_, n) => before[n] ?? event.card) : cards
      }
      isLeaving={isFinished}
      glow={scene.glowOn(id)}
      button={scene.picking.bind({ place: id }, undefined, fan)}
      mark={
        <svg viewBox="-6 -10 12 12" aria-hidden="true">
          <text>{t("card.index", { rank: 1 })}</text>
        </svg>
      }
    />
  );
}
