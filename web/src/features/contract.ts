import type { ComponentType } from "react";
import type { LoadedGame } from "@/games/useGame";
import type { Match } from "@/gen/parlour/rooms/v1/matches_pb";
import type { Room, Seat } from "@/gen/parlour/rooms/v1/room_pb";
import type { Messages } from "@/i18n/messages";

/** A module whose default export is a component with no props. */
export type Load = () => Promise<{ default: ComponentType }>;

/** The default export of `features/<name>/feature.ts`. Every page loads it, so keep it light. */
export interface Feature {
  /** Pages by their path, such as `/r/:code`. */
  routes?: Record<string, Load>;
  headerLink?: { to: string; messages: Messages<"link"> };
  /** A control at the header's end. Lower orders come first. */
  headerWidget?: { order: number; Widget: ComponentType };
  /** A part of Home. Lower orders come first, and the games are at 50. */
  homeSection?: { order: number; Section: ComponentType };
  /** A notice above every page. */
  Banner?: ComponentType;
  /** A link or a small button at the foot of every page. Lower orders come first. */
  footerWidget?: { order: number; Widget: ComponentType };
  /** Kept mounted on every page, such as to follow a stream. */
  Background?: ComponentType;
}

/** The default export of `features/<name>/dashboard.ts`. Every page loads it, so keep it light. */
export interface DashboardTab {
  messages: Messages<"title">;
  /** Lower orders come first. Statistics are at 50, and settings at 90. */
  order: number;
  /** `argument` is what `openDashboard` was given. */
  load(): Promise<{ default: ComponentType<{ argument?: string }> }>;
  /** Renders a `<Badge>`, for the tab and the header's button. It may be `lazy`. */
  Badge?: ComponentType;
  /** Guests get no badge, and in the tab's place are told what an account adds. */
  membersOnly?: boolean;
}

/** A move to point out in a replay, at the position before it and as its seat saw that. */
export interface Suggestion {
  position: number;
  seat: number;
  move: string;
  /** Says beside the board whose move it is, and why it is shown. */
  caption: string;
}

/** What a part of a replay gets, where there is no `useTable`. */
export interface ReplayProps {
  match: Match;
  game: LoadedGame;
  names: readonly string[];
  /** The one on the board. */
  position: number;
  goTo(position: number): void;
  /** The one on the board, until the position or the viewpoint changes. */
  suggestion: Suggestion | undefined;
  suggest(suggestion: Suggestion): void;
}

/** The default export of `features/<name>/table.ts`. Its parts may call `useTable`, and be `lazy`. */
export interface TableParts {
  /** Where features share a place, lower orders come first. Without one, it is 0. */
  order?: number;
  /** A panel beside the board, in the waiting room too. */
  Panel?: ComponentType<{ room: Room }>;
  /** A button beside "Rematch" and "Replay", once a match has ended. */
  ResultAction?: ComponentType<{ room: Room }>;
  /** Between the result and the board, once a match has ended. */
  AfterMatch?: ComponentType<{ room: Room }>;
  /** Under a replay's controls. */
  ReplayPanel?: ComponentType<ReplayProps>;
  /** Under a replay's board. */
  ReplayFooter?: ComponentType<ReplayProps>;
  /** A button on the waiting room's felt. */
  WaitingAction?: ComponentType<{ room: Room }>;
  /** A small control under the list of players, for a viewer who has a seat. */
  OwnSeatAction?: ComponentType<{ room: Room }>;
  /** A small button on a seat that another person holds. */
  SeatAction?: ComponentType<{ room: Room; seat: Seat }>;
}
