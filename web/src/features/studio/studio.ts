import type { StudioTab } from "./contract";
import { messages } from "./versions/messages";

export default {
  id: "versions",
  order: 20,
  messages,
  load: () => import("./versions/VersionsTab"),
} satisfies StudioTab;
