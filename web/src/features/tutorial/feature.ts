import type { Feature } from "../contract";
import { Offer } from "./Offer";
import { messages } from "./offer.messages";

export default {
  routes: { "/tutorial/:game?": () => import("./TutorialPage") },
  headerLink: { to: "/tutorial", messages },
  homeSection: { order: 10, Section: Offer },
} satisfies Feature;
