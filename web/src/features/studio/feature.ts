import type { Feature } from "../contract";
import { messages } from "./link.messages";

export default {
  routes: { "/studio/:game?": () => import("./StudioPage") },
  headerLink: { to: "/studio", messages },
} satisfies Feature;
