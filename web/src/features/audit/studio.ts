import type { StudioTab } from "../studio/contract";
import { messages } from "./messages";

export default {
  id: "audit",
  order: 30,
  messages,
  load: () => import("./AuditTab"),
} satisfies StudioTab;
