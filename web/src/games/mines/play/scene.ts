import { parseMove } from "../moves";
import { draw, drawMarks, type Mark } from "../picture";
import type { Cell } from "../shapes";
import { outcomeOf } from "./outcome";
import type { State } from "./session";
import type { Help } from "./useHelp";

type Advice = Pick<Help, "follows" | "hint" | "chances" | "showsAll">;

/** The board with all that the help says about it. */
export function drawScene({ view, pending, run }: State, advice: Advice) {
  const picture = draw(view, pending);
  const hint = advice.hint?.hint;
  const settled = advice.showsAll ? advice.follows : undefined;
  const safest = advice.chances?.safest?.cell;
  // A sealed board shows no mines, so only this says where it was lost.
  const fatal = run && outcomeOf(run) === "lost" && !view.end && parseMove(run.lastMove);
  const layers: [Mark, Cell[]][] = [
    ["s", settled?.safe.map(({ cell }) => cell) ?? []],
    ["m", settled?.mines.map(({ cell }) => cell) ?? []],
    ["m", hint?.mines ?? []],
    ["#", hint?.numbers ?? []],
    ["?", hint ? [hint.cell] : safest ? [safest] : []],
    ["@", fatal ? [fatal.cell] : []],
  ];
  const spotlight = advice.hint && (hint?.cell ?? safest);
  return { picture, marks: drawMarks(picture, layers), spotlight };
}
