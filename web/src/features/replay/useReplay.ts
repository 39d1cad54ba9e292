import { useQuery } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import { useLocation } from "react-router";
import { useClient } from "@/api/useBackend";
import type { GameModule } from "@/games/contract";
import { frameQuery } from "@/games/frameQuery";
import { durationOf, type Position } from "@/games/position";
import { type Match, MatchService } from "@/gen/parlour/rooms/v1/matches_pb";
import { tabStorage } from "@/lib/storage";
import { useDebounced } from "@/lib/useDebounced";
import type { Suggestion } from "../contract";
import { pauseAfter } from "./pace";

const SLIDER_DEBOUNCE_MS = 200;

interface Cursor {
  at: number;
  by: "step" | "slider" | "play";
  suggestion?: Suggestion;
}

interface Shown {
  position: Position;
  previous: unknown;
  viewSeat: number | undefined;
}

const placeIn = (text: string | null) => (/^\d+$/.test(text ?? "") ? Number(text) : 0);

export type Replay = ReturnType<typeof useReplay>;

/** Moves through a match's frames. `shown` keeps the last one while the next is on its way. */
export function useReplay(match: Match, module: GameModule, startsPlaying: boolean) {
  const matches = useClient(MatchService);
  const length = match.moves.length;
  // Each entry of the history has its place, so a reload keeps it and a new visit starts afresh.
  const { key, search } = useLocation();
  const placeKey = `replay.${match.id}.${key}`;
  const [cursor, setCursor] = useState<Cursor>(() => ({
    at: Math.min(
      placeIn(tabStorage.read(placeKey) ?? new URLSearchParams(search).get("at")),
      length,
    ),
    by: startsPlaying ? "play" : "step",
  }));
  useEffect(() => tabStorage.write(placeKey, `${cursor.at}`), [placeKey, cursor.at]);
  const debounced = useDebounced(cursor, SLIDER_DEBOUNCE_MS);
  const [seat, setSeat] = useState<number>();
  const ended = !!match.ending;
  const frame = useQuery({
    ...frameQuery(matches, module, { matchId: match.id, position: cursor.at, ended, seat }),
    enabled: cursor.by !== "slider" || debounced === cursor,
  });

  const [shown, setShown] = useState<Shown>();
  const position = frame.data;
  if (position && position !== shown?.position) {
    const stepped = cursor.by !== "slider" && shown?.position.number === position.number - 1;
    const previous = stepped && shown.viewSeat === seat ? shown.position.view : undefined;
    setShown({ position, previous, viewSeat: seat });
  }

  const playing = cursor.by === "play" && cursor.at < length;
  const pause = pauseAfter(match, cursor.at);
  useEffect(() => {
    if (!playing || shown?.position.number !== cursor.at) return;
    const showing = shown.previous === undefined ? 0 : durationOf(module, shown.position);
    const next = () => setCursor({ at: cursor.at + 1, by: "play" });
    const timer = setTimeout(next, showing + pause);
    return () => clearTimeout(timer);
  }, [playing, shown, cursor.at, module, pause]);

  const suggestion = cursor.suggestion?.seat === seat ? cursor.suggestion : undefined;
  const isSuggestionShown = shown?.position.number === cursor.at && shown.viewSeat === seat;

  return {
    shown,
    error: frame.error,
    retry: frame.refetch,
    at: cursor.at,
    length,
    playing,
    /** Whose eyes the match is seen through, if not a spectator's. */
    seat,
    setSeat,
    suggestion,
    /** The suggested move, once the board has the position that it belongs to. */
    suggested: isSuggestionShown ? suggestion?.move : undefined,
    suggest(suggestion: Suggestion) {
      setSeat(suggestion.seat);
      setCursor({ at: suggestion.position, by: "step", suggestion });
    },
    goTo: (at: number) => setCursor({ at: Math.max(0, Math.min(at, length)), by: "step" }),
    slideTo: (at: number) => setCursor({ at, by: "slider" }),
    play: () => setCursor({ at: cursor.at < length ? cursor.at : 0, by: "play" }),
  };
}
