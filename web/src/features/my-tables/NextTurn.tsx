import { lazy } from "react";
import { useMatch } from "react-router";
import { useStore } from "@/lib/useStore";
import { cleanCode } from "../table/codes";
import { myRooms, nextTurn } from "./myRooms";

const NextTurnLink = lazy(() => import("./NextTurnLink"));

/** One click to the next table that waits for the player, if there is one. */
export function NextTurn() {
  const here = useMatch("/r/:code")?.params.code;
  const next = nextTurn(useStore(myRooms), here && cleanCode(here));
  return next && <NextTurnLink {...next} isAtTable={!!here} />;
}
