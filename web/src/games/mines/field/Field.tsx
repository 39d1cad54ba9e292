import {
  type KeyboardEvent,
  type ReactNode,
  useEffect,
  useEffectEvent,
  useId,
  useMemo,
  useRef,
  useState,
} from "react";
import { useText } from "@/i18n/useText";
import { Button } from "@/ui/Button";
import { messages } from "../messages";
import { type Intent, isNumber, type Move, moveFor } from "../moves";
import { countAround, glyphAt, type Picture, withPressed } from "../picture";
import type { Cell, Chances } from "../shapes";
import { describer, place } from "../words";
import styles from "./Field.module.css";
import { moveCursor } from "./keys";
import { Row } from "./Rows";
import { usePointer } from "./usePointer";
import { useReveal } from "./useReveal";
import { useZoom } from "./useZoom";

const ZOOM_STEP = 1.25;
/** Past this, the browser skips the rows that are out of sight. */
const TALL_ROWS = 40;
const INTENTS: Record<string, Intent> = { " ": "open", enter: "open", f: "flag", c: "chord" };

interface Props {
  picture: Picture;
  marks?: Picture;
  chances?: Chances["probabilities"];
  /** The cursor jumps here, and the board and the page scroll to it, when this or its key changes. */
  spotlight?: Cell;
  spotlightKey?: unknown;
  /** Where a run stands when it is taken up. The cursor jumps here, and only the board scrolls. */
  arrival?: Cell;
  /** Absent while the board takes no moves. */
  onMove?(move: Move): void;
  /** Whether to offer the switch that makes a tap flag. */
  flagSwitch?: boolean;
  /** Further keys, in lower case, that work while the board has the focus. */
  shortcuts?: Record<string, () => void>;
  /** Lies over the board. */
  children?: ReactNode;
}

/** The board, for mouse, touch, keyboard and screen readers. */
export function Field(props: Props) {
  const { picture, marks, chances, onMove, flagSwitch, shortcuts, children } = props;
  const t = useText(messages);
  const describe = useMemo(() => describer(t), [t]);
  const id = useId();
  const viewport = useRef<HTMLDivElement>(null);
  const grid = useRef<HTMLDivElement>(null);
  const size = { width: picture[0]?.length ?? 0, height: picture.length };
  const { zoom, isLarge } = useZoom(viewport, size.width, size.height);
  const reveal = useReveal(viewport, grid);
  const [flagMode, setFlagMode] = useState(false);
  const [byMouse, setByMouse] = useState(false);
  const [held, setHeld] = useState<Cell>();
  const [chosen, setChosen] = useState<Cell>();
  const cursor: Cell =
    chosen && glyphAt(picture, chosen) ? chosen : [size.height >> 1, size.width >> 1];

  const jumpTo = useEffectEvent((cell: Cell | undefined, scrollsPage: boolean) => {
    if (!cell) return;
    setChosen(cell);
    reveal(cell);
    if (scrollsPage) reveal(cell, "page");
  });
  useEffect(() => jumpTo(props.arrival, false), [props.arrival]);
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new key shows the same cell again
  useEffect(() => jumpTo(props.spotlight, true), [props.spotlight, props.spotlightKey]);

  function act(intent: Intent, cell: Cell) {
    setChosen(cell);
    const move = moveFor(intent, cell, glyphAt(picture, cell));
    if (move) onMove?.(move);
  }

  usePointer(grid, zoom, {
    act,
    hold: (cell) => setHeld((last) => (String(last) === String(cell) ? last : cell)),
    primary: (cell) => (flagMode && !isNumber(glyphAt(picture, cell)) ? "flag" : "open"),
  });

  function onKeyDown(event: KeyboardEvent) {
    if (event.altKey || event.metaKey) return;
    const target = moveCursor(event, cursor, size);
    const key = event.ctrlKey ? "" : event.key.toLowerCase();
    const intent = INTENTS[key];
    const other = {
      "+": () => zoom.by(ZOOM_STEP),
      "=": () => zoom.by(ZOOM_STEP),
      "-": () => zoom.by(1 / ZOOM_STEP),
      ...shortcuts,
    }[key];
    if (!target && !intent && !other) return;
    event.preventDefault();
    setByMouse(false);
    if (target) {
      setChosen(target);
      reveal(target, "page");
    } else if (intent && !event.repeat) act(intent, cursor);
    else if (!event.repeat) other?.();
  }

  const glyph = glyphAt(picture, cursor) ?? ".";
  const around = {
    covered: countAround(picture, cursor, "."),
    flags: countAround(picture, cursor, "F"),
  };
  const about = [t("place", place(cursor)), isNumber(glyph) && t("around", around)];
  const cursorId = `${id}${cursor.join("-")}`;
  const current = { column: cursor[1], id: cursorId, about: about.filter(Boolean).join(". ") };
  const shown = held && onMove ? withPressed(picture, held) : picture;

  return (
    <div className={styles.field}>
      <div ref={viewport} className={styles.viewport} tabIndex={-1}>
        <div className={styles.sheet}>
          {/* biome-ignore lint/a11y/useSemanticElements: see Rows */}
          <div
            ref={grid}
            role="grid"
            tabIndex={0}
            className={styles.grid}
            aria-label={t("board", size)}
            aria-readonly={!onMove}
            aria-activedescendant={cursorId}
            onKeyDown={onKeyDown}
            onMouseDown={() => setByMouse(true)}
            onBlur={() => setByMouse(false)}
            data-repeatable
            data-by-mouse={byMouse}
            data-tall={size.height > TALL_ROWS}
          >
            {shown.map((glyphs, row) => (
              <Row
                // biome-ignore lint/suspicious/noArrayIndexKey: a row is known by its number
                key={row}
                index={row}
                glyphs={glyphs}
                marks={marks?.[row]}
                chances={chances?.[row]}
                describe={describe}
                cursor={row === cursor[0] ? current : undefined}
              />
            ))}
          </div>
        </div>
      </div>
      {children && <div className={styles.cover}>{children}</div>}
      <div className={styles.tools}>
        {flagSwitch && (
          <Button small icon="flag" aria-pressed={flagMode} onClick={() => setFlagMode(!flagMode)}>
            {t("flagMode")}
          </Button>
        )}
        {isLarge && (
          <span className={styles.zoom} data-repeatable>
            <Button small aria-label={t("zoomOut")} onClick={() => zoom.by(1 / ZOOM_STEP)}>
              −
            </Button>
            <Button small onClick={zoom.fit}>
              {t("fit")}
            </Button>
            <Button small aria-label={t("zoomIn")} onClick={() => zoom.by(ZOOM_STEP)}>
              +
            </Button>
          </span>
        )}
      </div>
    </div>
  );
}
