import { lazy } from "react";
import type { DashboardTab } from "../contract";
import { messages } from "./tab.messages";

export default {
  messages,
  order: 20,
  load: () => import("./FriendsTab"),
  Badge: lazy(() => import("./RequestBadge")),
} satisfies DashboardTab;
