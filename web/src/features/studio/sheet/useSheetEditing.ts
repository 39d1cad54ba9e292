import { type ClipboardEvent, type KeyboardEvent, useRef, useState } from "react";
import type { Rows } from "../draft/content";
import {
  type Area,
  blockOf,
  cellAt,
  fromClipboard,
  MOST_COLUMNS,
  MOST_ROWS,
  type Place,
  toClipboard,
  widthOf,
  withAreaFilled,
  withBlock,
  withPasted,
} from "./cells";
import { type History, historyOf, startAt, travelled, withStep } from "./history";

const PAGE = 10;
const START: Place = { row: 0, column: 0 };

const STEPS: Record<string, [down: number, across: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  PageUp: [-PAGE, 0],
  PageDown: [PAGE, 0],
  Home: [0, -MOST_COLUMNS],
  End: [0, MOST_COLUMNS],
};

/** As in a spreadsheet: typing replaces a cell and the arrows leave it, but after F2 they don't. */
type Mode = "selecting" | "replacing" | "editing";

export type SheetEditing = ReturnType<typeof useSheetEditing>;

/** The selection in a sheet, its undo list, and what the keys and the clipboard do. */
export function useSheetEditing(rows: Rows, onChange: (rows: Rows) => void) {
  const [selected, setSelected] = useState<Area>([START, START]);
  const [mode, setMode] = useState<Mode>("selecting");
  const [known, setKnown] = useState(() => startAt(rows));
  const history = historyOf(rows, known);
  const [isTooLarge, setTooLarge] = useState(false);
  const original = useRef<string>(undefined);
  /** Someone who only passes through with the Tab key isn't held. */
  const holdsTab = useRef(false);

  // There is always an empty row and an empty column to write in.
  const height = Math.min(rows.length + 1, MOST_ROWS);
  const width = Math.min(widthOf(rows) + 1, MOST_COLUMNS);
  const within = ({ row, column }: Place): Place => ({
    row: Math.max(0, Math.min(row, height - 1)),
    column: Math.max(0, Math.min(column, width - 1)),
  });
  const [active, corner] = [within(selected[0]), within(selected[1])];
  const area: Area = [active, corner];

  function select(from: Place, to = from) {
    setSelected([from, to]);
    setMode("selecting");
    original.current = undefined;
  }

  function show(next: History) {
    setKnown(next);
    setTooLarge(false);
    onChange(next.rows);
  }

  /** What the cell held before the typing began, unless the rows have changed elsewhere since. */
  const beforeTyping = () => (history === known ? original.current : undefined);

  function apply(next: Rows) {
    select(active, corner);
    show(withStep(history, next));
  }

  function travel(from: "past" | "undone") {
    const next = travelled(history, from);
    if (!next) return;
    select(active, corner);
    show(next);
  }

  const undo = () => travel("past");
  const redo = () => travel("undone");

  /** Each key goes to the draft at once, but a cell's typing is undone as one. */
  function type(text: string) {
    const next = withBlock(rows, active, [[text]]);
    const before = beforeTyping();
    show(before === undefined ? withStep(history, next) : { ...history, rows: next });
    original.current = before ?? cellAt(rows, active);
    setSelected([active, active]);
    if (mode === "selecting") setMode("replacing");
  }

  function step([down, across]: [number, number], extend = false) {
    const from = extend ? corner : active;
    const to = within({ row: from.row + down, column: from.column + across });
    select(extend ? active : to, to);
  }

  function cancel() {
    const before = beforeTyping();
    if (before !== undefined) show({ ...history, rows: withBlock(rows, active, [[before]]) });
    if (mode === "selecting") holdsTab.current = false;
    select(active);
  }

  function commandFor({ key, shiftKey, altKey, ctrlKey, metaKey }: KeyboardEvent) {
    const isSelecting = mode === "selecting";
    if (ctrlKey || metaKey) {
      const letter = key.toLowerCase();
      if (letter === "z" && !altKey) return shiftKey ? redo : undo;
      if (letter === "y" && !altKey) return redo;
      const last = { row: height - 2, column: width - 2 };
      if (letter === "a" && !altKey && isSelecting) return () => select(START, last);
    }
    if (key === "Escape") return cancel;
    if (key === "Tab") return holdsTab.current && (() => step([0, shiftKey ? -1 : 1]));
    if (key === "F2" || (key === "Enter" && isSelecting)) return () => setMode("editing");
    if (key === "Enter") return !shiftKey && (() => step([1, 0]));
    if (isSelecting && (key === "Delete" || key === "Backspace")) {
      return () => apply(withAreaFilled(rows, area, ""));
    }
    const [down, across] = STEPS[key] ?? [];
    if (down === undefined || across === undefined || mode === "editing" || altKey) return false;
    const far = ctrlKey || metaKey ? MOST_ROWS : 1;
    return () => step([down * far, across * far], shiftKey);
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.nativeEvent.isComposing) return;
    if (!["Tab", "Shift", "Escape"].includes(event.key)) holdsTab.current = true;
    const command = commandFor(event);
    if (!command) return;
    event.preventDefault();
    command();
  }

  function onCopy(event: ClipboardEvent) {
    if (mode !== "selecting") return;
    event.preventDefault();
    event.clipboardData.setData("text/plain", toClipboard(blockOf(rows, area)));
    if (event.type === "cut") apply(withAreaFilled(rows, area, ""));
  }

  function onPaste(event: ClipboardEvent) {
    const text = event.clipboardData.getData("text/plain");
    if (!text || (mode !== "selecting" && !text.includes("\t"))) return;
    event.preventDefault();
    const next = withPasted(rows, area, fromClipboard(text));
    if (next) apply(next);
    else setTooLarge(true);
  }

  return {
    height,
    width,
    area,
    isTyping: mode !== "selecting",
    isTooLarge,
    select,
    type,
    apply,
    edit: () => setMode("editing"),
    holdTab(holds: boolean) {
      holdsTab.current = holds;
    },
    undo: history.past.length > 0 ? undo : undefined,
    handlers: { onKeyDown, onCopy, onCut: onCopy, onPaste },
  };
}
