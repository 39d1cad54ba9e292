import type { Run } from "@/gen/parlour/rooms/v1/runs_pb";
import { isDemo } from "@/lib/edition";
import type { Sheet, View } from "../shapes";

export const GAME = "mines";
export type Kind = "casual" | "ranked" | "daily";
/** A daily board is the same for everyone, which takes a server. */
export const KINDS: readonly Kind[] = isDemo ? ["casual", "ranked"] : ["casual", "ranked", "daily"];

/** Which board to play. The page's address holds it. */
export interface Plan {
  kind: Kind;
  variant: string;
  /** A board that somebody has shared: its seed and first move. */
  shared?: { seed: string; opening: string };
}

export function readPlan(search: URLSearchParams, usualVariant: string): Plan {
  const [seed, start] = [search.get("seed"), search.get("start")];
  const variant = search.get("variant") ?? (seed ? "" : usualVariant);
  if (seed) return { kind: "casual", variant, shared: { seed, opening: `o${start ?? "0,0"}` } };
  return { kind: KINDS.find((kind) => kind === search.get("play")) ?? "casual", variant };
}

export function planSearch({ kind, variant }: Plan): URLSearchParams {
  return new URLSearchParams(kind === "casual" ? { variant } : { play: kind, variant });
}

/** The address of a run's board, once that has been laid and unless its seed is secret. */
export function boardPath({ run, view }: { run?: Run; view: View }): string | undefined {
  if (!run?.seed || !view.start) return undefined;
  const { variant, seed } = run;
  return `/${GAME}?${new URLSearchParams({ variant, seed, start: view.start.join(",") })}`;
}

export type Shape = Pick<Sheet, "width" | "height" | "mines">;

/** The variant for a named size or any shape. */
export function variantFor(size: string | Shape, noguess: boolean): string {
  const shape =
    typeof size === "string"
      ? `size=${size}`
      : `width=${size.width};height=${size.height};mines=${size.mines}`;
  return noguess ? shape : `${shape};mode=random`;
}

export function namedSize({ width, height, mines, sizes }: Sheet): string | undefined {
  return sizes.find(
    (size) => size.width === width && size.height === height && size.mines === mines,
  )?.name;
}

/** What a leaderboard is kept for. */
export type Contest = { variant: string } | { day: string };
