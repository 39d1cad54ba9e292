import { lazy } from "react";
import { useStore } from "@/lib/useStore";
import { Optional } from "@/ui/Optional";
import { myRooms } from "./myRooms";

const MyTableList = lazy(() => import("./MyTableList"));

/** The tables at which this player has a seat. A newcomer sees and loads nothing of it. */
export function MyTables() {
  const { rooms } = useStore(myRooms);
  return <Optional>{rooms.length > 0 && <MyTableList rooms={rooms} />}</Optional>;
}
