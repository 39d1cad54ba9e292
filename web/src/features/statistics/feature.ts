import type { Feature } from "../contract";
import { messages } from "./link.messages";

export default {
  routes: { "/leaderboard/:game?": () => import("./LeaderboardPage") },
  headerLink: { to: "/leaderboard", messages },
} satisfies Feature;
