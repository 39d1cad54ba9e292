import type { Feature } from "../contract";
import { DashboardButton } from "./DashboardButton";

export default {
  routes: { "/dashboard/:tab?/:argument?": () => import("./DashboardLink") },
  headerWidget: { order: 100, Widget: DashboardButton },
} satisfies Feature;
