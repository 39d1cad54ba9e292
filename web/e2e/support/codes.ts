import type { Page } from "@playwright/test";
import { RoomService } from "@/gen/parlour/rooms/v1/rooms_pb";
import { editResponses } from "./responses";

/** The most characters that a code has, each the widest of its alphabet. */
export const WIDEST_CODE = "WWWWWWWW";

/** Codes are random, so this rewrites the code of every room that the page watches. */
export function showCodesAs(page: Page, code: string) {
  return editResponses(page, RoomService.method.watchRoom, ({ room }) => {
    if (room) room.code = code;
  });
}
