import type { Feature } from "../contract";
import { FindPlayers } from "./FindPlayers";
import { messages } from "./home.messages";
import { Offers } from "./Offers";
import { LOBBY_PATH } from "./queues";

export default {
  routes: { [LOBBY_PATH]: () => import("./LobbyPage") },
  headerLink: { to: LOBBY_PATH, messages },
  homeSection: { order: 60, Section: FindPlayers },
  Background: Offers,
} satisfies Feature;
