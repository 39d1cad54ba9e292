import { type Timestamp, timestampDate } from "@bufbuild/protobuf/wkt";

const WARNING_MS = 7 * 24 * 3_600_000;

/** When a table will be closed, if that is near enough to warn of. */
export function closesSoon({ closeTime }: { closeTime?: Timestamp | undefined }, now: number) {
  const time = closeTime && timestampDate(closeTime);
  return time && time.getTime() - now <= WARNING_MS ? time : undefined;
}
