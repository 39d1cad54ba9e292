import type { Script } from "@/features/tutorial/script";
import type { KeyOf } from "@/i18n/messages";
import { messages } from "./tutorial.messages";

/** From the learner's second turn to their last, which holds the rules that are left. */
const MIDDLE_GAME = `
  s-b2 s-b1 8d-b1 9c-b1 10d-b1 10s-d2 3c-b2 Ac-b4 Qc-d3 Js-b1 2s-b3 Qh-b1 s-b1 Jd-d3 7c-d1 3d-b3
  5s-d1 Jh-d3 5h-d1 Jc-d3 4d-b2 d1-b2 6h-b2 7c-b2 5s-d1 8h-b2 As-b1 6s-d1 Ah-b5 9h-b2 10c-b2
  Jo-b2 s-b2 Kd-b2 Js-d3 Qh-d2 4s-b3 2d-b1 s-b1 2s-b4 d1-b3 3c-b4 8h-d4 6d-b3 10s-d3 10c-d2
  As-b2 9d-d3 5c-d1 Jo-b1 s-b1 d1-b1 d1-b1 d1-b3 3h-d4 d4-b1 Kh-d4 s-b1 Ah-b6 Jc-d2 d2-b1 Jo-b1
  s-b1 Ks-b1 Kd-d4 8c-b3 d3-b3 d3-b3 d3-b3 Qc-b3 Jo-b4 s-b4 Qd-d1 d4-b3 2h-b2 6c-b4 10c-d3 s-b4
  d4-b2 5d-d4 8d-b4 2h-b5 4s-b2 d1-b2 Jo-b4 s-b4 6h-b2 s-b2 s-j j-b4 s-b4
`;

export default {
  seats: 2,
  variant: "",
  seed: 42_219_201n,
  messages,
  steps: [
    { text: "aim", spots: ["stock", "rival-stock"] },
    { text: "hand", spots: ["hand"] },
    { text: "ace", spots: ["card-Ac", "build-1"], play: "Ac-b1" },
    { text: "buildUp", spots: ["card-2h", "build-1"], play: "2h-b1" },
    { text: "fromStock", spots: ["stock", "build-1"], play: "s-b1" },
    { text: "jokerAside", spots: ["stock", "jokers"], play: "s-j" },
    { text: "holdBack", spots: ["card-4s", "build-1", "rival-stock"] },
    { text: "discard", spots: ["card-4s", "discard-1"], play: "4s-d1" },
    { text: "rival", spots: ["rival", "build"], watch: ["As-b2", "Ad-b3", "7h-d1"] },
    { text: "drawUp", spots: ["hand", "draw"] },
    { text: "fromDiscard", spots: ["discard-1", "build-1"], play: "d1-b1" },
    { text: "joker", spots: ["jokers", "build-1"], play: "j-b1" },
    { text: "jokerValue", spots: ["stock", "build-1"], play: "s-b1" },
    { text: "wellPlayed", spots: ["stock", "build-1", "rival-stock"] },
    { text: "later", spots: ["stock", "rival-stock"], skip: MIDDLE_GAME.trim().split(/\s+/) },
    { text: "look", spots: ["discard-3"] },
    { text: "king", spots: ["discard-4", "build-4"], play: "d4-b4" },
    { text: "lastCard", spots: ["card-8c", "build-2"], play: "8c-b2" },
    { text: "newHand", spots: ["hand", "draw"] },
    { text: "finish", spots: ["stock", "build-2"], play: "s-b2" },
    { text: "won", spots: ["stock"] },
  ],
} satisfies Script<KeyOf<typeof messages>>;
