import type { ChatLine } from "@/gen/parlour/messaging/v1/chat_pb";
import type { Named } from "../names/names";

export function senderOf({ senderId, senderName, senderGuest }: ChatLine): Named {
  return { id: senderId, name: senderName, registered: !senderGuest };
}
