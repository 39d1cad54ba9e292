import type { Feature } from "../contract";
import { AdminLink } from "./AdminLink";

export default {
  routes: { "/admin/:section?": () => import("./AdminPage") },
  footerWidget: { order: 0, Widget: AdminLink },
} satisfies Feature;
