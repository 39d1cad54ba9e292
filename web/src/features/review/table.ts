import { createElement, lazy } from "react";
import type { TableParts } from "../contract";

const ReviewPanel = lazy(() => import("./ReviewPanel"));

export default {
  ResultAction: lazy(() => import("./ReviewLink")),
  ReplayFooter: (props) => !!props.match.ending && createElement(ReviewPanel, props),
} satisfies TableParts;
