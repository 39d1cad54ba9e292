import { useEffect, useState } from "react";
import type { GameModule } from "@/games/contract";
import type { Room } from "@/gen/parlour/rooms/v1/room_pb";
import { useStore } from "@/lib/useStore";
import { Playback, type PlaybackState } from "./playback";
import type { Visit } from "./visit";

/** Plays out the match that `first` is in. A room that can't be read goes to the error boundary. */
export function usePlayback(
  visit: Visit,
  first: Room,
  game: { module: GameModule; hasSecrets: boolean },
): PlaybackState {
  const [playback] = useState(
    () => new Playback(first, { ...game, isVisible: () => !document.hidden }),
  );
  const [failure, setFailure] = useState<unknown>();
  const { matchId } = first;

  useEffect(() => {
    // React may merge two updates into one render, so the rooms are taken from the source.
    const feed = () => {
      const state = visit.state.get();
      try {
        if (state.is === "present" && state.room.matchId === matchId) playback.push(state.room);
      } catch (error) {
        setFailure(error);
      }
    };
    feed();
    const unsubscribe = visit.state.subscribe(feed);
    return () => {
      unsubscribe();
      playback.skip();
    };
  }, [visit, playback, matchId]);

  const playbackState = useStore(playback.playbackState);
  if (failure) throw failure;
  return playbackState;
}
