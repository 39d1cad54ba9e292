import type { DashboardTab } from "../contract";
import { messages } from "./tab.messages";

export default {
  messages,
  order: 80,
  load: () => import("./TokensTab"),
  membersOnly: true,
} satisfies DashboardTab;
