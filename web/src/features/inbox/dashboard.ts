import { lazy } from "react";
import type { DashboardTab } from "../contract";
import { messages } from "./tab.messages";

export default {
  messages,
  order: 10,
  load: () => import("./InboxTab"),
  Badge: lazy(() => import("./Unread")),
  membersOnly: true,
} satisfies DashboardTab;
