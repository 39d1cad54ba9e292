import { useScene } from "./useScene";

/** The state of a thing that may be part of a move, and the attributes that show it. */
export function useTouch(spots: readonly string[]) {
  const { input } = useScene();
  const isOffered = input.isOffered(spots);
  const picked = input.countPicked(spots);
  const isLive = isOffered || picked > 0;
  const suggestion = { "data-suggested": input.isSuggested(spots) || undefined };
  return {
    isOffered,
    isLive,
    picked,
    touch: () => input.touch(spots),
    /** The one mark of a thing that is no button. */
    suggestion,
    marks: {
      ...suggestion,
      "data-offered": isOffered || undefined,
      // It also tells a screen reader which things are part of a move.
      "aria-pressed": isLive ? picked > 0 : undefined,
    },
  };
}
