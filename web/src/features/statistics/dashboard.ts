import type { DashboardTab } from "../contract";
import { messages } from "./tab.messages";

export default { messages, order: 50, load: () => import("./Statistics") } satisfies DashboardTab;
