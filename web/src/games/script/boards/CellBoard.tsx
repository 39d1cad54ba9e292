import { type CSSProperties, type KeyboardEvent, useMemo, useState } from "react";
import type { BoardSheet } from "@/gen/games/script";
import { classes } from "@/lib/classes";
import { spot } from "../moves/spots";
import { useScene } from "../useScene";
import { Cell } from "./Cell";
import styles from "./CellBoard.module.css";
import { contentsOf } from "./contents";
import { type Geometry, geometryOf, siteTowards } from "./geometry";

const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** A grid, a board of hexagons or a map. One that is too large to touch scrolls in its frame. */
export function CellBoard({ board, label }: { board: BoardSheet; label: string }) {
  const { design, view, input } = useScene();
  const geometry = useMemo(() => geometryOf(board), [board]);
  const contents = useMemo(() => contentsOf(design, view), [design, view]);
  const { sites, width, height } = geometry;
  const [focus, setFocus] = useState<number>();
  const firstOffered = sites.findIndex(({ cell }) => input.isOffered([spot.cell(cell.id)]));
  const tabStop = focus ?? Math.max(firstOffered, 0);

  function onKeyDown(event: KeyboardEvent<HTMLElement>) {
    const [direction, from] = [ARROWS[event.key], sites[tabStop]];
    if (!direction || !from) return;
    event.preventDefault();
    event.currentTarget.querySelectorAll("button")[siteTowards(sites, from, direction)]?.focus();
  }

  return (
    <div className={styles.frame}>
      <fieldset
        className={classes(styles.board, styles[board.form])}
        style={{ "--across": width, "--down": height } as CSSProperties}
        aria-label={label}
        onKeyDown={onKeyDown}
      >
        {board.form === "map" && <Paths {...geometry} />}
        {sites.map((site, index) => (
          <Cell
            key={site.cell.id}
            site={site}
            things={contents.get(site.cell.id)}
            // Arrows may not lead to every place of a map, so the Tab key does.
            isTabStop={index === tabStop || board.form === "map"}
            onFocus={() => setFocus(index)}
          />
        ))}
      </fieldset>
    </div>
  );
}

function Paths({ sites, width, height }: Geometry) {
  const byId = new Map(sites.map((site) => [site.cell.id, site]));
  const lines = sites.flatMap(({ cell, x, y }) =>
    cell.paths.flatMap((id) => {
      const to = byId.get(id);
      return to && id > cell.id ? `M${x} ${y}L${to.x} ${to.y}` : [];
    }),
  );
  return (
    <svg className={styles.paths} viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
      <path d={lines.join("")} />
    </svg>
  );
}
