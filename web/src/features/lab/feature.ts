import type { Feature } from "../contract";
import { messages } from "./link.messages";

export default {
  routes: {
    "/lab": () => import("./LabPage"),
    "/lab/:id": () => import("./ExperimentPage"),
  },
  headerLink: { to: "/lab", messages },
} satisfies Feature;
