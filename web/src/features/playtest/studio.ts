import type { StudioTab } from "../studio/contract";
import { messages } from "./tab/messages";

export default {
  id: "playtest",
  order: 40,
  messages,
  load: () => import("./tab/PlaytestTab"),
} satisfies StudioTab;
