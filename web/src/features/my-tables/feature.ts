import type { Feature } from "../contract";
import { FollowMyRooms } from "./FollowMyRooms";
import { MyTables } from "./MyTables";
import { NextTurn } from "./NextTurn";

export default {
  homeSection: { order: 5, Section: MyTables },
  headerWidget: { order: 10, Widget: NextTurn },
  Background: FollowMyRooms,
} satisfies Feature;
