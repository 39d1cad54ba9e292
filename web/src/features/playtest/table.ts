import { createElement, lazy } from "react";
import type { TableParts } from "../contract";

const TablePanel = lazy(() => import("./notes/TablePanel"));
const AfterMatch = lazy(() => import("./notes/AfterMatch"));
const ReplayPanel = lazy(() => import("./notes/ReplayPanel"));

// Other games' tables load none of them.
export default {
  order: 10,
  Panel: (props) => props.room.studioVersion > 0 && createElement(TablePanel, props),
  AfterMatch: (props) => props.room.studioVersion > 0 && createElement(AfterMatch, props),
  ReplayPanel: (props) => props.match.studioVersion > 0 && createElement(ReplayPanel, props),
} satisfies TableParts;
