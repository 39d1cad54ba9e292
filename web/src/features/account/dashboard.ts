import type { DashboardTab } from "../contract";
import { messages } from "./shell.messages";

export default { messages, order: 90, load: () => import("./Settings") } satisfies DashboardTab;
