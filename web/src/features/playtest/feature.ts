import { createElement, lazy } from "react";
import { Optional } from "@/ui/Optional";
import type { Feature } from "../contract";

const ListedGames = lazy(() => import("./shared/ListedGames"));

export default {
  routes: { "/playtest/:key": () => import("./shared/PlaytestPage") },
  homeSection: {
    order: 55,
    Section: () => createElement(Optional, null, createElement(ListedGames)),
  },
} satisfies Feature;
