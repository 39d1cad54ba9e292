import type { Cell } from "../shapes";

const STRIDE = 5;

interface Key {
  key: string;
  shiftKey: boolean;
  ctrlKey: boolean;
}

/** Where a key takes the cursor, if it is one that moves it. */
export function moveCursor(
  { key, shiftKey, ctrlKey }: Key,
  [row, column]: Cell,
  { width, height }: { width: number; height: number },
): Cell | undefined {
  const step = shiftKey ? STRIDE : 1;
  const targets: Record<string, Cell> = {
    ArrowUp: [row - step, column],
    ArrowDown: [row + step, column],
    ArrowLeft: [row, column - step],
    ArrowRight: [row, column + step],
    PageUp: [0, column],
    PageDown: [height, column],
    Home: [ctrlKey ? 0 : row, 0],
    End: [ctrlKey ? height : row, width],
  };
  const target = targets[key];
  const within = (index: number, size: number) => Math.max(0, Math.min(index, size - 1));
  return target && [within(target[0], height), within(target[1], width)];
}
